import type { ReactNode } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import type { Grant } from "@/lib/contracts/grant";

const STRONG = "font-semibold text-ink";

function Targets({ target }: { target: string }): ReactNode {
  if (target === "") return "without a target";
  if (target === "*")
    return (
      <>
        on <strong className={STRONG}>any target</strong>
      </>
    );
  return (
    <>
      {target.endsWith("*") ? "on any target that starts with " : "on "}
      <Text className={STRONG}>{target.replace(/\*$/, "")}</Text>
    </>
  );
}

/** What a grant covers, as the start of a sentence. */
export function GrantScope({
  actor,
  operation,
  target,
  when,
}: Pick<Grant, "actor" | "operation" | "target" | "when">): ReactNode {
  return (
    <>
      <Text className={STRONG}>{actor}</Text> may run <Text className={STRONG}>{operation}</Text>{" "}
      <Targets target={target} />,{" "}
      {when === null ? (
        <>
          with <strong className={STRONG}>any payload</strong>
        </>
      ) : (
        <>
          when{" "}
          <span className="text-ink">
            <FoldedText mono room={200}>
              {when}
            </FoldedText>
          </span>
        </>
      )}
    </>
  );
}
