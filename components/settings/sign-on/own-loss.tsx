import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import type { Mapping } from "@/lib/contracts/sign-on";
import { mapGroups } from "@/lib/domain/sso/map-groups";

interface OwnLossProps {
  ownGroups: string[] | null;
  before: Mapping;
  after: Mapping;
}

/** Warns an admin who is about to map themselves out of that role. */
export function OwnLoss({ ownGroups, before, after }: OwnLossProps): ReactNode {
  const { me } = useConsole();
  if (me.owner || ownGroups === null) return null;
  const makesAdmin = (mapping: Mapping): boolean => mapGroups(mapping, ownGroups).roles.includes("admin");
  if (makesAdmin(after) || (after.length === 0 && !makesAdmin(before))) return null;
  return (
    <Notice tone="unknown" role="status">
      None of your own groups would make you an admin. Unless you are the last, you lose that role{" "}
      {makesAdmin(before) ? "at once" : "at your next sign-on"}.
    </Notice>
  );
}
