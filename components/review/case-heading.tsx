import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { EvidenceButton } from "@/components/audit/evidence-button";
import { EraseLink } from "@/components/erasure/erase-link";
import { RunLink } from "@/components/runs/run-link";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { QueueLine } from "@/lib/contracts/queue";
import { useViewers } from "./presence";

const OPEN: QueueLine["status"][] = ["needs-review", "authorized", "executing", "unresolved"];

interface CaseHeadingProps {
  of: Pick<QueueLine, "id" | "summary" | "actor" | "run_id" | "created_at" | "status">;
  kind: QueueLine["kind"];
  tags: ReactNode;
  /** How it began, such as "Proposed". */
  verb: string;
  /** Ends the line that says so. */
  since: ReactNode;
  children?: ReactNode;
}

export function CaseHeading({
  of: { id, summary, actor, run_id, created_at, status },
  kind,
  tags,
  verb,
  since,
  children,
}: CaseHeadingProps): ReactNode {
  const viewers = useViewers().get(id);
  return (
    <header className="space-y-1">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-faint">
        {tags}
        {viewers && (
          <span className="flex items-center gap-1 font-medium text-accent">
            <Eye className="size-3.5 shrink-0" /> <Text>{`Also open with ${viewers}`}</Text>
          </span>
        )}
        <span className="-my-1 ml-auto flex items-center gap-1 max-md:hidden">
          <EvidenceButton kind={kind} id={id} variant="ghost" />
          <code className="text-xs select-all">{id}</code>
        </span>
        {!OPEN.includes(status) && <EraseLink kind="case" id={id} />}
      </div>
      <h2 className="text-xl font-semibold tracking-tight max-md:text-lg">
        <FoldedText room={200}>{summary}</FoldedText>
      </h2>
      <p className="text-sm text-faint">
        {verb} <RelativeTime at={created_at} /> by <Text className="font-medium text-soft">{actor}</Text>
        {run_id !== null && (
          <>
            {" in run "}
            <RunLink runId={run_id}>
              <Text>{run_id}</Text>
            </RunLink>
          </>
        )}
        {since}
      </p>
      {children}
    </header>
  );
}
