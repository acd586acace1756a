import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import type { TablePreview } from "@/lib/contracts/table";
import { describeFound } from "./reading-settings";

export function ReadingSummary({ preview: { reading, columns } }: { preview: TablePreview }): ReactNode {
  const facts = [
    { label: "Format", text: reading.format.toUpperCase() },
    { label: "Rows", text: formatNumber(reading.rows) },
    { label: "Columns", text: formatNumber(columns.length) },
    ...describeFound(reading),
  ];
  return (
    <>
      <dl className="flex flex-wrap gap-x-6 gap-y-2">
        {facts.map(({ label, text }) => (
          <div key={label}>
            <dt className="text-sm text-faint">{label}</dt>
            <dd className="font-medium">
              <Text>{text}</Text>
            </dd>
          </div>
        ))}
      </dl>
      {reading.notes.length > 0 && (
        <ul aria-label="Notes" className="list-disc space-y-0.5 pl-4 text-soft">
          {reading.notes.map((note, index) => (
            <li key={index}>
              <Text>{note}</Text>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
