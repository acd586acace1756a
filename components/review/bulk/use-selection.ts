import { useCallback, useState } from "react";
import type { QueueItem } from "@/lib/contracts/queue";

/** Each selected action is fetched whole, to be shown and checked before it is decided. */
export const MAX_SELECTED = 100;

export interface Selection {
  /** Each as it was when it was selected. */
  items: ReadonlyMap<string, QueueItem>;
  toggle: (item: QueueItem) => void;
  replace: (items: QueueItem[]) => void;
  remove: (ids: string[]) => void;
}

export function useSelection(): Selection {
  const [items, setItems] = useState<Selection["items"]>(new Map());
  const toggle = useCallback((item: QueueItem) => {
    setItems((before) => {
      const after = new Map(before);
      if (!after.delete(item.id) && after.size < MAX_SELECTED) after.set(item.id, item);
      return after;
    });
  }, []);
  return {
    items,
    toggle,
    replace: (all) =>
      setItems(
        (before) => new Map(all.slice(0, MAX_SELECTED).map((item) => [item.id, before.get(item.id) ?? item])),
      ),
    remove: (ids) => setItems((before) => new Map([...before].filter(([id]) => !ids.includes(id)))),
  };
}
