import { useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { apiQuery } from "@/components/api/use-api";
import type { DocumentKind } from "@/components/settings/editor/document-kind";
import { useConsole } from "@/components/shell/use-console";
import { describeHolders } from "@/lib/contracts/access";
import type { Property } from "@/lib/contracts/trace";
import { readProperties } from "@/lib/domain/trace/properties";
import { versionFaults } from "@/lib/domain/trace/property-versions";

/** Each costs a request. The save itself holds a draft to every version. */
const VERSIONS_CHECKED = 20;

export const SETS_PATH = "/traces/properties";

/** With no name, it is that of the set that has yet to be saved. */
export const setDraftId = (name = ""): string => `property-sets/${name}`;

/** `latest` is the set's newest version, or 0 for a new one. */
export function useSetKind(name: string, latest: number): DocumentKind {
  const { account, can } = useConsole();
  const client = useQueryClient();
  const request = { account: account.id, params: { name } };

  async function savedBefore(back: number): Promise<Property[]> {
    const query = apiQuery("GET /property-sets/{name}", { ...request, query: { version: latest - back } });
    return (await client.query({ ...query, staleTime: "static" })).document.properties;
  }

  return {
    label: "Properties",
    noun: "the property set",
    writable: can("trace.manage"),
    writers: `Someone with ${describeHolders("trace.manage", "people")}`,
    saveLabel: "Review and save",
    firstVersion: 1,
    inForceKey: apiQuery("GET /property-sets/{name}", request).queryKey,
    read: (version) => api("GET /property-sets/{name}", { ...request, query: { version } }),
    async check(text) {
      const length = Math.min(latest, VERSIONS_CHECKED);
      const earlier = await Promise.all(Array.from({ length }, (_, back) => savedBefore(back)));
      return readProperties({ text, format: "yaml" }, (document) => versionFaults(document, earlier.flat()));
    },
    save: (document, base_version) =>
      api("PUT /property-sets/{name}", { ...request, document, query: { base_version } }),
  };
}
