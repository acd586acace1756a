import { type ReactNode, useState } from "react";
import { RevokeDialog } from "@/components/review/decide/decision-dialogs";
import { describeStanding } from "@/components/review/decide/standing";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import { whoseWord } from "@/lib/domain/investigation/assess-retry";
import { type Draft, ResolveForm } from "./resolve-form";

const BLANK: Draft = { system: "", evidence: "" };

function describeOutcome(bundle: Bundle): string {
  const { status, execution, viewer } = bundle;
  if (execution.settled_by) return `It ${status}, on ${whoseWord(bundle)}.`;
  if (status !== "unresolved") return describeStanding(bundle);
  return viewer?.resolve.why_not ?? "Look in the system of record, and say what you found.";
}

/** What an operator can do about the action: resolve it, correct a resolution, or revoke it before it starts. */
export function OutcomeCard({ bundle }: { bundle: Bundle }): ReactNode {
  const { status, viewer } = bundle;
  const outcome = describeOutcome(bundle);
  const settlement = `${status} ${bundle.execution.resolution?.at ?? ""}`;
  // The draft remembers how things stood when it was begun, so that a change under it is pointed out.
  const [writing, setWriting] = useState<{ draft: Draft; settlement: string } | null>(null);
  const [revoking, setRevoking] = useState(false);
  const write = (draft: Draft): void => setWriting({ draft, settlement: writing?.settlement ?? settlement });
  const mayResolve = viewer?.resolve.allowed === true;

  return (
    <Card title="Outcome">
      {writing && writing.settlement !== settlement && status !== "unresolved" ? (
        <Notice tone="accent" role="alert">
          <strong className="font-semibold">Settled while you were writing.</strong> <Text>{outcome}</Text>
        </Notice>
      ) : (
        <p className="text-soft">
          <Text>{outcome}</Text>
        </p>
      )}
      {writing || (mayResolve && status === "unresolved") ? (
        <ResolveForm
          bundle={bundle}
          draft={writing?.draft ?? BLANK}
          onChange={write}
          onDone={() => setWriting(null)}
        />
      ) : (
        mayResolve && <Button onClick={() => write(BLANK)}>Correct the resolution</Button>
      )}
      {status === "authorized" && viewer?.revoke.allowed && (
        <Button onClick={() => setRevoking(true)}>Revoke</Button>
      )}
      {revoking && (
        <RevokeDialog bundle={bundle} onDone={() => setRevoking(false)} onClose={() => setRevoking(false)} />
      )}
    </Card>
  );
}
