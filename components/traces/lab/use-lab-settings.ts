import { useEffect, useState } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useDebounced } from "@/components/ui/use-debounced";

/** As they were typed. */
export interface LabSettings {
  p: string;
  n: string;
  /** The highlighted number of passes. It may lie past n, so that typing 2 on the way to 25 does not lose it. */
  k: string;
}

export const START: LabSettings = { p: "0.5", n: "10", k: "0" };

/** The address follows after a pause, since browsers refuse to rewrite it as fast as a slider moves. */
export function useLabSettings(): [LabSettings, (changes: Partial<LabSettings>) => void] {
  const params = useUrlParams();
  const given = (name: keyof LabSettings): string => params.get(name) ?? START[name];
  const [settings, setSettings] = useState({ p: given("p"), n: given("n"), k: given("k") });
  const settled = useDebounced(settings);
  useEffect(() => setUrlParams({ ...settled }), [settled]);
  return [settings, (changes) => setSettings((before) => ({ ...before, ...changes }))];
}
