import type { ReactNode } from "react";
import { reasonOf } from "@/components/obligations/obligation-details";
import { nameOf, partsOf } from "@/components/obligations/obligation-name";
import { stateOf, STATES } from "@/components/obligations/obligation-state";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Obligation } from "@/lib/contracts/obligation";

const KINDS = ["check", "allowance", "no-twin", "no-incident"];
const ROOM = 200;

/** The checks, allowances and twin guard that the config puts on an action. */
export function Safeguards({ obligations }: { obligations: Obligation[] }): ReactNode {
  const safeguards = obligations.filter(({ id }) => KINDS.includes(partsOf(id).kind));
  if (safeguards.length === 0) return null;
  return (
    <ul aria-label="Checks and limits" className="space-y-1.5 border-t pt-2">
      {safeguards.map((obligation) => {
        const { id, waived, status } = obligation;
        const { word, ...look } = STATES[stateOf(obligation)];
        // How much of an allowance is used matters even when there is room.
        const explained = status !== "pass" || partsOf(id).kind === "allowance";
        return (
          <li key={id}>
            <div className="flex items-start justify-between gap-3">
              <Text className="font-medium">{nameOf(id)}</Text>
              <Tag {...look}>{word}</Tag>
            </div>
            {explained && (
              <p className="text-sm text-soft">
                <FoldedText room={ROOM}>{reasonOf(obligation)}</FoldedText>
              </p>
            )}
            {waived && (
              <p className="text-sm">
                <FoldedText room={ROOM}>{`${waived.by.name} waived it: ${waived.reason}`}</FoldedText>
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
