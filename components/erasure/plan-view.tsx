import type { ReactNode } from "react";
import { PANEL_CLASS } from "@/components/settings/section";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { formatNumber, labelOf } from "@/components/ui/wording";
import type { Erasable, ErasurePreview, Refusals } from "@/lib/contracts/erasure";
import { counted } from "@/lib/domain/text/phrases";
import { describeCounts } from "./erasure-words";

interface ItemsProps {
  label: string;
  items: (Erasable & { text: string })[];
  total: number;
}

function Items({ label, items, total }: ItemsProps): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that the keyboard can scroll it
    <ul aria-label={label} tabIndex={0} className={`${PANEL_CLASS} max-h-33 divide-y overflow-y-auto`}>
      {items.map(({ kind, id, text }) => (
        <li key={id} className="px-3 py-1.5">
          <Text>{text}</Text>
          <div className="text-sm text-faint">
            {labelOf(kind)} <Text mono>{id}</Text>
          </div>
        </li>
      ))}
      {total > items.length && (
        <li className="px-3 py-1.5 text-soft">And {formatNumber(total - items.length)} more.</li>
      )}
    </ul>
  );
}

export function RefusedItems({ refused: { count, first } }: { refused: Refusals }): ReactNode {
  if (count === 0) return null;
  return (
    <div className="space-y-1">
      <h3 className="font-semibold">Refused: {formatNumber(count)}</h3>
      <Items label="Refused" items={first.map((each) => ({ ...each, text: each.reason }))} total={count} />
    </div>
  );
}

export function PlanView({
  preview: { counts, sources, total, first, refused, more },
}: {
  preview: ErasurePreview;
}): ReactNode {
  return (
    <>
      <div className="space-y-1">
        <h3 className="font-semibold">To be erased: {describeCounts(counts)}</h3>
        {total > 0 && (
          <Items
            label="To be erased"
            items={first.map((each) => ({ ...each, text: each.label }))}
            total={total}
          />
        )}
        {counts.action !== undefined && (
          <p className="text-sm text-faint">An action takes with it its observations, incidents and notes.</p>
        )}
        {sources > 0 && (
          <p className="text-sm text-faint">
            {counted(sources, "source")} that nothing else cites will go too, and be unavailable until
            published again.
          </p>
        )}
      </div>
      <RefusedItems refused={refused} />
      {more && <Notice tone="unknown">There is more than one erasure takes. The rest needs another.</Notice>}
    </>
  );
}
