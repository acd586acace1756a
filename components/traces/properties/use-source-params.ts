import { useUrlParams } from "@/components/shell/url-params";

/** The traces that the person came from or previewed on, to hand on to a new cohort. */
export function useSourceParams(): Record<string, string> {
  const params = useUrlParams();
  const [cohort, collection] = [params.get("cohort"), params.get("collection")];
  if (cohort) return { cohort };
  if (params.has("runs")) return { runs: "1" };
  return collection ? { collection } : {};
}
