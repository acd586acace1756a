"use client";

import type { ReactNode } from "react";
import { PageHeading } from "@/components/datasets/page-heading";
import { Permitted } from "@/components/datasets/permitted";
import { Loaded } from "@/components/ui/states";
import { COHORT_LIST } from "../cohort-origin";
import { useCohorts, useCollections, usePropertySets } from "../use-choices";
import { CohortForm } from "./cohort-form";

export function NewCohortScreen(): ReactNode {
  const reads = [useCollections(), useCohorts(), usePropertySets()] as const;
  const [{ data: collections }, { data: cohorts }, { data: sets }] = reads;
  const query = {
    data: collections && cohorts && sets ? { collections, cohorts, sets } : undefined,
    error: reads.find(({ error }) => error)?.error ?? null,
    refetch: () => Promise.all(reads.map(({ refetch }) => refetch())),
  };
  return (
    <Permitted to="trace.judge">
      <PageHeading back={COHORT_LIST} title="New cohort" />
      <Loaded query={query} what="the collections and properties">
        {(choices) => <CohortForm choices={choices} />}
      </Loaded>
    </Permitted>
  );
}
