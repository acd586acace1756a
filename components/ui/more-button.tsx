import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./button";
import { RefusalNotice } from "./notice";

/** Ends a paged list: with a way to the next page, and the reason if a read has failed. */
export function MoreButton({
  query,
  children,
}: {
  query: UseInfiniteQueryResult;
  children: string;
}): ReactNode {
  return (
    <>
      <RefusalNotice refusal={query.error} />
      {query.hasNextPage && (
        <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
          {children}
        </Button>
      )}
    </>
  );
}
