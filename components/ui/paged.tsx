import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { MoreButton } from "./more-button";
import { Loaded } from "./states";

interface PagedProps<Item> {
  list: UseInfiniteQueryResult<Item[]>;
  what: string;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** Renders what has been read of a list, and offers the rest. */
export function Paged<Item>({ list, what, empty, children }: PagedProps<Item>): ReactNode {
  return (
    <Loaded query={list} what={what}>
      {(items) => (
        <>
          {items.length > 0 ? children(items) : !list.hasNextPage && !list.error && empty}
          {(list.hasNextPage || list.error) && (
            <div className="grid justify-items-center gap-2">
              <MoreButton query={list}>Show more</MoreButton>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
