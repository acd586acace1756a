import { setTimeout as sleep } from "node:timers/promises";
import type { Cohort, CohortSource } from "@/lib/contracts/cohort";
import type { TestAccount } from "./account";

/** Traces, properties and cohorts through the API, as the account's owner. */
export function tracesOf({ admin }: TestAccount) {
  const read = ({ id }: Pick<Cohort, "id">) => admin.call("GET /cohorts/{id}", { params: { id } });
  async function judged(cohort: Pick<Cohort, "id">) {
    for (; ; await sleep(50)) {
      const now = await read(cohort);
      if (now.status !== "judging") return now;
    }
  }

  return {
    read,
    judged,
    /** A list goes as one JSON value on each line. */
    upload: (name: string, content: string | Uint8Array | object[], filename = "runs.jsonl", by = admin) =>
      by.send("POST /collections/{name}/imports", {
        params: { name },
        query: { filename },
        file: new Blob([
          Array.isArray(content) ? content.map((each) => JSON.stringify(each)).join("\n") : content,
        ]),
      }),
    saveProperties: (name: string, ...properties: object[]) =>
      admin.send("PUT /property-sets/{name}", { params: { name }, document: JSON.stringify({ properties }) }),
    /** Waits until it has been judged. */
    async judge(source: CohortSource, properties: string, name = "A cohort") {
      return judged(await admin.call("POST /cohorts", { body: { name, source, properties } }));
    },
  };
}
