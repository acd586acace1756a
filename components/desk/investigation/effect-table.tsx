import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { labelsOf } from "@/components/review/payload/field-labels";
import { ValueView } from "@/components/review/payload/value-view";
import { TextButton } from "@/components/ui/button";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import type { Json } from "@/lib/contracts/json";
import type { ComparedField } from "@/lib/domain/investigation/compare-effect";
import { counted } from "@/lib/domain/text/phrases";

const PAGE = 20;
const VALUE_BUDGET = 20;
const CELL_CLASS = "px-3 py-1.5 text-left align-top max-sm:px-2";

const RESULTS: Record<ComparedField["result"], ReactNode> = {
  differs: <Tag tone="fail">Differs</Tag>,
  agrees: <Tag tone="pass">Agrees</Tag>,
  "not-compared": <span className="text-sm text-faint">Not compared</span>,
};

function Value({ value }: { value: Json | undefined }): ReactNode {
  return (
    <td className={CELL_CLASS}>
      {value === undefined ? (
        <span className="text-soft italic">Not given</span>
      ) : (
        <ValueView value={value} budget={VALUE_BUDGET} />
      )}
    </td>
  );
}

export function EffectTable({ fields }: { fields: ComparedField[] }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const rows = fields.slice(0, shown);
  // A payload may have a field of its own called `target`.
  const clashes = ({ name, inPayload }: ComparedField): boolean =>
    inPayload && /^(?:operation|target)$/i.test(name);
  const labels = labelsOf(rows.map((field) => (clashes(field) ? `payload.${field.name}` : field.name)));
  return (
    <div className="overflow-hidden rounded-md border">
      <table aria-label="Expected and observed" className="w-full table-fixed">
        <thead className="text-sm text-faint">
          <tr>
            {["Field", "Expected", "Observed"].map((heading) => (
              <th key={heading} scope="col" className={clsx(CELL_CLASS, "font-normal")}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ expected, observed, result }, index) => (
            <tr key={index} className={clsx("border-t", result === "differs" && "bg-fail-wash")}>
              <th scope="row" className={clsx(CELL_CLASS, "font-normal text-soft")}>
                <span className="flex flex-wrap items-baseline justify-between gap-x-2 max-sm:flex-col">
                  <span>
                    <FoldedText room={120}>{labels[index] ?? ""}</FoldedText>
                  </span>
                  {RESULTS[result]}
                </span>
              </th>
              <Value value={expected} />
              <Value value={observed} />
            </tr>
          ))}
        </tbody>
      </table>
      {fields.length > shown && (
        <p className="border-t px-3 py-1.5 text-sm">
          <TextButton onClick={() => setShown(shown + PAGE * 10)}>
            Show more ({counted(fields.length - shown, "field")} folded)
          </TextButton>
        </p>
      )}
    </div>
  );
}
