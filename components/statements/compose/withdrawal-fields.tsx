import type { ReactNode } from "react";
import { TextButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { TextAreaField, TextField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { LIMITS } from "@/lib/contracts/limits";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { useComposing } from "./composing";
import { WITHDRAWAL_WORDS } from "./draft";
import { EvidenceFields } from "./evidence-fields";

const WAYS = [
  { value: "write", label: "Write them" },
  { value: "quote", label: "Quote a material" },
] as const;

export function WithdrawalFields({ onlyQuoted }: { onlyQuoted: boolean }): ReactNode {
  const { draft, change, faults } = useComposing();
  const write = (ownWords: string | null): void => change((now) => ({ ...now, ownWords }));
  const way = draft.ownWords === null ? "quote" : "write";
  const ways = (
    <Segmented
      label="Where the words come from"
      value={way}
      choices={WAYS}
      onChange={(next) => next !== way && write(next === "write" ? WITHDRAWAL_WORDS : null)}
    />
  );
  return (
    <Card title="The words that withdraw it" aside={onlyQuoted ? undefined : ways} className="space-y-3">
      {draft.ownWords === null ? (
        <>
          <p className="text-soft">They must come from the party that made the record.</p>
          <EvidenceFields least={1} />
        </>
      ) : (
        <>
          <TextField
            label="Your words"
            maxLength={STATEMENT_LIMITS.quoteChars}
            value={draft.ownWords}
            error={faults.get("ownWords")}
            hint={
              draft.ownWords === WITHDRAWAL_WORDS ? (
                "They are kept as a material, with you as its sender."
              ) : (
                <>
                  Words that the rules cannot place go to a person.{" "}
                  <TextButton onClick={() => write(WITHDRAWAL_WORDS)}>Use “{WITHDRAWAL_WORDS}”</TextButton>
                </>
              )
            }
            onChange={({ target }) => write(target.value)}
          />
          <TextAreaField
            label="Reason (optional)"
            hint="It follows as its own paragraph. A hedge in it, such as “might” or “if”, can hold the withdrawal for a person to read."
            maxLength={LIMITS.reasonChars}
            value={draft.reason}
            onChange={({ target }) => change((now) => ({ ...now, reason: target.value }))}
          />
        </>
      )}
    </Card>
  );
}
