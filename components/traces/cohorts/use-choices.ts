import type { UseQueryResult } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useWholeList } from "@/components/settings/use-whole-list";
import type { Cohort } from "@/lib/contracts/cohort";
import type { Collection } from "@/lib/contracts/collection";
import type { PropertySet } from "@/lib/contracts/trace";

export function useCohorts(): UseQueryResult<Cohort[]> {
  return useWholeList("cohorts", (request) => api("GET /cohorts", request));
}

export function useCollections(): UseQueryResult<Collection[]> {
  return useWholeList("collections", (request) => api("GET /collections", request));
}

export function usePropertySets(): UseQueryResult<PropertySet[]> {
  return useWholeList("property sets", (request) => api("GET /property-sets", request));
}
