import type { ReactNode } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { useUnsaved } from "./editor/work-store";

/** Leads back to work that was left unsaved: on one definition, or on any. */
export function UnsavedNotices({ only }: { only?: string }): ReactNode {
  const unsaved = useUnsaved().filter(({ of }) => only === undefined || of === only);
  return unsaved.map(({ of, work }) => {
    const [table = ""] = Object.keys(work.draft.tables);
    const link =
      of === null
        ? { to: "/reports/definitions/new", params: { dataset: work.draft.tables[table]?.dataset ?? table } }
        : { to: `/reports/definitions/${of}/edit` };
    return (
      <Notice key={link.to} tone="accent">
        You have not saved <Text>{of === null ? "a new definition" : `your changes to ${of}`}</Text>.{" "}
        <PageLink {...link}>Go on editing</PageLink>
      </Notice>
    );
  });
}
