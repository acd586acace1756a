import { type ReactNode, useState } from "react";
import { codeOf, useOverlayCode } from "@/components/api/on-demand";
import { setUrlParams } from "@/components/shell/url-params";
import { Button, KeyHint, TextButton } from "@/components/ui/button";
import { useKeys } from "@/components/ui/use-keys";
import type { Bundle } from "@/lib/contracts/bundle";
import { selectable } from "../queue/group-rows";
import type { Queue } from "../queue/use-queue";
import type { Verdict } from "./left-out";
import { MAX_SELECTED, type Selection } from "./use-selection";

const BULK_REVIEW = codeOf("bulk review", () => import("./bulk-dialog"));

export function SelectionBar({ selection, queue }: { selection: Selection; queue: Queue }): ReactNode {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const bulk = useOverlayCode(BULK_REVIEW, verdict !== null, () => setVerdict(null));
  const count = selection.items.size;
  const listed = selectable(queue.rows);
  const clear = (): void => selection.replace([]);
  useKeys(count > 0 ? { a: () => setVerdict("approve"), r: () => setVerdict("reject"), escape: clear } : {});

  function onDecided(decided: Bundle): void {
    queue.dismiss(decided);
    selection.remove([decided.id]);
  }

  function close(decided: string[]): void {
    setVerdict(null);
    if (decided.includes(new URLSearchParams(location.search).get("action") ?? ""))
      setUrlParams({ action: null });
  }

  return (
    <>
      {count > 0 && (
        <section aria-label="Selection" className="grid grid-cols-2 gap-2 border-t bg-page px-4 py-3">
          <p className="col-span-2 flex gap-3">
            <span role="status" className="mr-auto font-semibold">
              {count} selected{count === MAX_SELECTED && ", the most at once"}
            </span>
            {count < Math.min(listed.length, MAX_SELECTED) && (
              <TextButton onClick={() => selection.replace(listed)}>
                {listed.length > MAX_SELECTED || queue.query.hasNextPage
                  ? `Select the first ${MAX_SELECTED}`
                  : "Select all"}
              </TextButton>
            )}
            <TextButton onClick={clear}>Clear</TextButton>
          </p>
          <Button onClick={() => setVerdict("reject")}>
            Reject… <KeyHint>R</KeyHint>
          </Button>
          <Button variant="primary" onClick={() => setVerdict("approve")}>
            Approve… <KeyHint>A</KeyHint>
          </Button>
        </section>
      )}
      {verdict && bulk && (
        <bulk.BulkDialog
          verdict={verdict}
          selected={[...selection.items.values()]}
          onDecided={onDecided}
          onClose={close}
        />
      )}
    </>
  );
}
