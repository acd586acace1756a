import clsx from "clsx";
import { type ReactNode, useMemo, useState } from "react";
import { TextButton } from "@/components/ui/button";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import type { Json, JsonObject } from "@/lib/contracts/json";
import { counted } from "@/lib/domain/text/phrases";
import { type Difference, diffJson, sameStart } from "./diff-json";
import { labelOfPath } from "./field-labels";
import { ValueView } from "./value-view";

const PAGE = 20;
const VALUE_BUDGET = 20;
const CELL_CLASS = "px-3 py-1.5 text-left align-top";

function Side({
  value,
  skipped,
  className,
}: {
  value: Json | undefined;
  skipped: number;
  className: string;
}): ReactNode {
  if (value === undefined) return <td className={clsx(CELL_CLASS, "text-faint italic")}>Not there</td>;
  return (
    <td className={clsx(CELL_CLASS, className)}>
      {skipped > 0 && (
        <span className="block text-sm text-faint">After {counted(skipped, "unchanged character")}:</span>
      )}
      <ValueView value={typeof value === "string" ? value.slice(skipped) : value} budget={VALUE_BUDGET} />
    </td>
  );
}

function Row({ label, before, after }: { label: string } & Difference): ReactNode {
  const skipped = typeof before === "string" && typeof after === "string" ? sameStart(before, after) : 0;
  return (
    <tr className="border-t">
      <th scope="row" className={clsx(CELL_CLASS, "font-normal text-soft")}>
        <FoldedText room={120}>{label}</FoldedText>
      </th>
      <Side value={before} skipped={skipped} className="bg-fail-wash" />
      <Side value={after} skipped={skipped} className="bg-pass-wash" />
    </tr>
  );
}

export interface Compared {
  payload: JsonObject;
  /** Whatever else may differ, such as the target. */
  rest: JsonObject;
  /** The names of the input refs in `rest`. */
  refs?: string[];
}

/** A ref that both sides cite in the same place goes by its name, not by its number. */
function labelInRest({ path }: Difference, before: Compared, after: Compared): string {
  const [field, index, ...within] = path;
  if (field !== "input_refs" || typeof index !== "number") return labelOfPath(path);
  const ref = before.refs?.[index];
  return ref !== undefined && ref === after.refs?.[index]
    ? `${ref} › ${labelOfPath(within)}`
    : labelOfPath(path);
}

interface DifferencesProps {
  before: Compared;
  after: Compared;
  /** What to call the two sides. */
  sides?: [string, string];
  /** What to say when nothing differs. */
  same?: string;
}

/** What differs between two versions of an action, field by field: the payload, then what follows from it. */
export function Differences({
  before,
  after,
  sides = ["Before", "After"],
  same = "The payload, the target and the input refs are the same.",
}: DifferencesProps): ReactNode {
  const inPayload = useMemo(() => diffJson(before.payload, after.payload), [before.payload, after.payload]);
  const inRest = diffJson(before.rest, after.rest);
  const [shown, setShown] = useState(PAGE);
  // Each folds by itself, so that a long edit of the payload cannot hide a new target or ruling.
  const differences = [
    ...inPayload.slice(0, shown).map((each) => ({ ...each, label: labelOfPath(each.path) })),
    ...inRest.slice(0, shown).map((each) => ({ ...each, label: labelInRest(each, before, after) })),
  ];
  const folded = inPayload.length + inRest.length - differences.length;
  if (differences.length === 0) return <p>{same}</p>;
  return (
    <div className="overflow-hidden rounded-md border bg-card text-ink">
      <table aria-label="Differences" className="w-full table-fixed">
        <thead className="text-sm text-faint">
          <tr>
            {["Field", ...sides].map((heading) => (
              <th key={heading} scope="col" className={clsx(CELL_CLASS, "font-normal first:w-[28%]")}>
                <Text>{heading}</Text>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {differences.map((difference, index) => (
            <Row key={index} {...difference} />
          ))}
        </tbody>
      </table>
      {folded > 0 && (
        <p className="border-t px-3 py-1.5 text-sm">
          <TextButton onClick={() => setShown(shown + PAGE * 10)}>
            Show more ({counted(folded, "difference")} folded)
          </TextButton>
        </p>
      )}
    </div>
  );
}
