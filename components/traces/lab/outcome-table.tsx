import { type ReactNode, useState } from "react";
import { formatChance, type Outcome } from "@/lib/domain/lab/binomial";

/** Its rows, of which there may be a thousand, are made only while it is open. */
export function OutcomeTable({ outcomes, position }: { outcomes: Outcome[]; position: number }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="font-medium">Every outcome, as a table</summary>
      {open && (
        <table
          aria-label="The chance of each number of passes"
          className="mt-2 w-full text-right tabular-nums"
        >
          <thead className="text-sm text-faint">
            <tr className="*:px-2 *:py-1 *:font-normal">
              {["Passes", "Exactly", "At least", "At most"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {outcomes.map(({ passes, exactly, atLeast, atMost }) => (
              <tr
                key={passes}
                aria-current={passes === position}
                className="border-t *:px-2 *:py-1 aria-[current=true]:bg-accent-wash"
              >
                <th scope="row" className="font-medium">
                  {passes}
                </th>
                <td>{formatChance(exactly)}</td>
                <td>{formatChance(atLeast)}</td>
                <td>{formatChance(atMost)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
