import { api } from "@/components/api/api";
import { apiQuery } from "@/components/api/use-api";
import { readContract } from "@/lib/domain/contract/read-contract";
import type { DocumentKind } from "../editor/document-kind";

export function contractKind(account: string, name: string, writable: boolean): DocumentKind {
  const request = { account, params: { name } };
  return {
    label: "Contract",
    noun: "the contract",
    writable,
    firstVersion: 1,
    inForceKey: apiQuery("GET /contracts/{name}", request).queryKey,
    read: (version) => api("GET /contracts/{name}", { ...request, query: { version } }),
    check: (text) => readContract({ text, format: "yaml" }),
    save: (document, base_version) =>
      api("PUT /contracts/{name}", { ...request, document, query: { base_version } }),
  };
}
