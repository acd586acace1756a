import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { GrantPreview } from "@/lib/contracts/grant";
import { counted } from "@/lib/domain/text/phrases";

/** What a grant would do to the actions that are waiting now. */
export function GrantEffect({
  preview,
  maxUses,
}: {
  preview: GrantPreview;
  maxUses: number | undefined;
}): ReactNode {
  const { released, still_held: held, more, examples, warnings } = preview;
  return (
    <>
      <p>
        <strong className="font-semibold">
          It would release {more && "at least "}
          {released === 0 && !more ? "no waiting action" : counted(released, "waiting action")} now.
        </strong>{" "}
        {maxUses !== undefined && released > maxUses && `Only ${formatNumber(maxUses)} of them could start. `}
        {held > 0 && `${formatNumber(held)} more in its scope would go on waiting for something else.`}
      </p>
      <ul className="list-disc pl-4 text-sm text-soft empty:hidden">
        {examples.map(({ id, summary }) => (
          <li key={id}>
            <Text>{summary}</Text>
          </li>
        ))}
        {examples.length > 0 && released > examples.length && (
          <li>and {formatNumber(released - examples.length)} more</li>
        )}
      </ul>
      {warnings.map((warning) => (
        <Notice key={warning} tone="unknown">
          <Text>{warning}</Text>
        </Notice>
      ))}
    </>
  );
}
