import { Fragment, type ReactNode } from "react";
import type { Row } from "@/components/review/queue/steady-rows";
import { useSteadyList } from "@/components/review/queue/use-steady-list";

interface SteadyListProps<Item> {
  label: string;
  items: Item[];
  /** Gives an `li`. */
  children: (row: Row<Item>) => ReactNode;
}

/** A list that stays current, and whose rows keep their places while the pointer is over it. */
export function SteadyList<Item extends { id: string }>({
  label,
  items,
  children,
}: SteadyListProps<Item>): ReactNode {
  const { rows, pointer } = useSteadyList(items);
  return (
    <ul
      aria-label={label}
      {...pointer}
      className="shrink-0 divide-y overflow-hidden rounded-lg border bg-card"
    >
      {rows.map((row) => (
        <Fragment key={row.item.id}>{children(row)}</Fragment>
      ))}
    </ul>
  );
}
