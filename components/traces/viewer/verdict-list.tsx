import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { setUrlParams } from "@/components/shell/url-params";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { describeProperty } from "../properties/describe-property";
import { VerdictTag } from "./verdict-tag";
import type { Verdict } from "./verdicts";

const WORDS_ROOM = 240;

function VerdictItem({
  verdict: { property, status },
  chosen,
}: {
  verdict: Verdict;
  chosen: boolean;
}): ReactNode {
  return (
    <li
      className={clsx(
        "relative space-y-1 border-t border-l-2 px-3.5 py-2",
        chosen ? "border-l-accent bg-accent-wash" : "border-l-transparent hover:bg-page",
      )}
    >
      <button
        type="button"
        aria-pressed={chosen}
        onClick={() => setUrlParams({ verdict: property.id, show: null, q: null, event: null })}
        className="flex min-h-6 w-full items-center justify-between gap-2 text-left font-semibold after:absolute after:inset-0"
      >
        <Text>{property.id}</Text> <VerdictTag status={status} />
      </button>
      <div className="space-y-1 text-sm text-soft [&_button]:relative">
        {property.description && (
          <div className="text-ink">
            <FoldedText room={WORDS_ROOM}>{property.description}</FoldedText>
          </div>
        )}
        <div>
          <FoldedText room={WORDS_ROOM}>{describeProperty(property)}</FoldedText>
        </div>
      </div>
    </li>
  );
}

export const VerdictList = memo(function VerdictList({
  verdicts,
  chosen,
}: {
  verdicts: Verdict[];
  chosen: Verdict | undefined;
}): ReactNode {
  return (
    <Card title="Properties" className="overflow-hidden">
      <ul className="-mx-4 -mb-3">
        {verdicts.map((verdict) => (
          <VerdictItem key={verdict.property.id} verdict={verdict} chosen={verdict === chosen} />
        ))}
      </ul>
    </Card>
  );
});
