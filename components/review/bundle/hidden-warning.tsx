import { type ReactNode, useMemo } from "react";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import { counted, listed, shorten } from "@/lib/domain/text/phrases";
import { findHidden } from "../payload/find-hidden";
import { readExcerpt } from "./read-excerpt";

const PATH_CHARS = 100;

export function HiddenWarning({ bundle }: { bundle: Bundle }): ReactNode {
  const { count, first } = useMemo(() => {
    const { proposed_action, input_refs, narrative, run_id } = bundle;
    // An excerpt that is shown as fields can spell a hidden character as a JSON escape.
    const shown = input_refs.map((ref) => ({
      ...ref,
      excerpt: readExcerpt(ref.excerpt ?? "")?.value ?? ref.excerpt,
    }));
    return findHidden({ ...proposed_action, input_refs: shown, narrative, run_id });
  }, [bundle]);
  if (count === 0) return null;

  const places = first.map((path) => shorten(path, PATH_CHARS));
  if (count > first.length) places.push(counted(count - first.length, "more place"));
  return (
    <Notice tone="unknown">
      <strong className="font-semibold">Hidden characters</strong> in <Text>{listed(places)}</Text>. They are
      invisible or reorder text, so a value may not be what it seems. Each is shown as an escape.
    </Notice>
  );
}
