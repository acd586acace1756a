import type { UseQueryResult } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Empty, Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { PageLink } from "./page-link";

const LISTS = {
  dataset: "/reports/datasets",
  definition: "/reports/definitions",
  cohort: "/traces",
  trace: "/traces",
  collection: "/traces/collections",
  "property set": "/traces/properties",
};

interface NamedPageProps<Data> {
  noun: keyof typeof LISTS;
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Like `Loaded`, for a page whose address names something: that there is no such thing is not a failure. */
export function NamedPage<Data>({ noun, query, children }: NamedPageProps<Data>): ReactNode {
  if (query.error?.code !== "not-found")
    return (
      <Loaded query={query} what={`the ${noun}`}>
        {children}
      </Loaded>
    );
  const list = (
    <PageLink to={LISTS[noun]} className={buttonClass()}>
      See all {noun}s
    </PageLink>
  );
  return (
    <Empty icon={SearchX} title={`No such ${noun}`} action={list}>
      <Text>{query.error.detail}</Text>
    </Empty>
  );
}
