import { useSearchParams } from "next/navigation";
import { useMemo, useSyncExternalStore } from "react";

const CHANGED = "obligo:url";

function subscribe(listener: () => void): () => void {
  for (const type of [CHANGED, "popstate"]) addEventListener(type, listener);
  return () => {
    for (const type of [CHANGED, "popstate"]) removeEventListener(type, listener);
  };
}

/** Changes the query string without asking the server. Null or an empty string removes a parameter. */
export function setUrlParams(
  changes: Record<string, string | null>,
  how: "push" | "replace" = "replace",
): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href === location.href) return;
  history[how === "push" ? "pushState" : "replaceState"](null, "", url);
  dispatchEvent(new Event(CHANGED));
}

/** Next's own hook follows a change a moment later, by when the next key press may have acted on the old one. */
export function useUrlParams(): URLSearchParams {
  const routed = useSearchParams().toString();
  const search = useSyncExternalStore(
    subscribe,
    () => location.search,
    () => routed,
  );
  return useMemo(() => new URLSearchParams(search), [search]);
}
