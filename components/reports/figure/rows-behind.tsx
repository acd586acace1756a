import { type ReactNode, useState } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { RowSample } from "@/lib/contracts/report-result";
import { counted } from "@/lib/domain/text/phrases";
import { unknownFirst } from "./unknown-first";

/** Up to this many are shown unasked. */
const FEW = 5;
const CELL_CHARS = 80;

function SampleTable({ label, sample: { columns, rows } }: { label: string; sample: RowSample }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div role="group" aria-label={label} tabIndex={0} className="max-h-72 overflow-auto rounded-md border">
      <table className="w-full text-left">
        <thead className="sticky top-0 bg-well text-sm text-soft">
          <tr className="*:px-2.5 *:py-1 *:font-medium *:whitespace-nowrap">
            <th scope="col">Row</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                <Text>{column}</Text>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, cells }) => (
            <tr key={number} className="border-t align-baseline *:px-2.5 *:py-1">
              <th scope="row" className="font-normal text-faint tabular-nums">
                {number}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className="min-w-24">
                  {cell === null ? (
                    <span className="rounded-sm border border-dashed border-unknown bg-unknown-wash px-1 text-sm text-unknown">
                      Unknown
                    </span>
                  ) : (
                    <FoldedText room={CELL_CHARS}>{cell}</FoldedText>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowsBehindProps {
  title: string;
  /** How many there are, of which `names` and `sample` may hold only the first. */
  count: number;
  names: string[];
  sample?: RowSample;
}

/** Rows by name and, for the first of them, cell by cell. */
export function RowsBehind({ title, count, names, sample }: RowsBehindProps): ReactNode {
  const [open, setOpen] = useState(count <= FEW);
  if (count === 0) return null;
  const allInTable = (sample?.rows.length ?? 0) >= count;
  return (
    <details
      className="break-inside-avoid"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="w-fit rounded-xs py-0.5 font-medium">
        <Text>{title}</Text>
      </summary>
      {open && (
        <div className="space-y-1.5 pt-1">
          {!allInTable && (
            <p className="text-soft">
              {names.length < count && `Only the first ${formatNumber(names.length)} are named: `}
              <FoldedText mono room={300}>
                {names.join(", ")}
              </FoldedText>
            </p>
          )}
          {sample && <SampleTable label={title} sample={unknownFirst(sample)} />}
          {sample && !allInTable && (
            <p className="text-sm text-faint">
              The table has only the first {counted(sample.rows.length, "row")}.
            </p>
          )}
        </div>
      )}
    </details>
  );
}
