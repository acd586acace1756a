import { useState } from "react";
import { type Row, steadyRows } from "./steady-rows";

interface SteadyList<Item> {
  rows: Row<Item>[];
  /** For the list's element. */
  pointer: { onPointerMove: () => void; onPointerLeave: () => void };
}

/** While the pointer is over a list, no row moves. */
export function useSteadyList<Item extends { id: string }>(items: Item[]): SteadyList<Item> {
  const [held, setHeld] = useState<Row<Item>[] | null>(null);
  const rows = steadyRows(held ?? [], items, { held: held !== null, openId: null });
  const onPointerMove = (): void => {
    if (held?.length !== rows.length) setHeld(rows);
  };
  return { rows, pointer: { onPointerMove, onPointerLeave: () => setHeld(null) } };
}
