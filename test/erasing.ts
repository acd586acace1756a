import { expect } from "vitest";
import type { SubjectKind } from "@/lib/contracts/erasure";
import { ROUTES } from "@/lib/contracts/routes";
import { auditStoredLog } from "./audit-stored-log";
import type { TestAccount } from "./account";
import type { TestApi } from "./api";

/** Erasure through the API, as the account's owner, and ways to see what it has left. */
export function erasing(api: TestApi, { id: account, admin }: TestAccount) {
  const query = async (sql: string, ...values: unknown[]) => (await api.runtime.pool.query(sql, values)).rows;
  const body = (kind: SubjectKind, id: string) => ({ subject: { kind, id }, reason: "Request 7." });

  return {
    query,
    preview: (kind: SubjectKind, id: string) => admin.call("POST /erasures/preview", { body: { kind, id } }),
    erase: (kind: SubjectKind, id: string) => admin.call("POST /erasures", { body: body(kind, id) }),
    hold: (kind: SubjectKind, id: string) => admin.call("POST /holds", { body: body(kind, id) }),

    /** Every column, of every table that the catalogue lists, in which some row has the text in any case. */
    async columnsWith(text: string): Promise<string[]> {
      const columns = await query(`
        SELECT table_name, column_name, data_type FROM information_schema.columns
        WHERE table_schema = 'public' AND data_type !~ '^(timestamp|boolean|.*int)'`);
      const searches = columns.map(({ table_name: table, column_name: column, data_type }) => {
        const value = data_type === "bytea" ? `encode("${column}", 'escape')` : `"${column}"::text`;
        return `(SELECT '${table}.${column}' AS place FROM "${table}" WHERE strpos(lower(${value}), lower($1)) > 0 LIMIT 1)`;
      });
      return (await query(searches.join(" UNION ALL "), text)).map(({ place }) => place).sort();
    },

    /** The status of each GET route under a prefix, such as "/actions/{id}". None may fail, or show the text. */
    async statuses(prefix: RegExp, params: Record<string, string>, text: string) {
      const statuses: Record<string, number> = {};
      for (const [name, route] of Object.entries(ROUTES)) {
        const [method, template] = name.split(" ");
        if (method !== "GET" || !prefix.test(template) || route.access.to === "anyone") continue;
        const path = template.replace(/\{(\w+)\}/g, (_, param) => encodeURIComponent(params[param] ?? "1"));
        const reply = await fetch(`${api.url}/api/v1${path}?account=${account}`, { headers: admin.headers });
        expect((await reply.text()).toLowerCase(), name).not.toContain(text.toLowerCase());
        expect(reply.status, name).toBeLessThan(500);
        statuses[template] = reply.status;
      }
      return statuses;
    },

    async expectSoundLog() {
      await admin.call("GET /log/checkpoint");
      const audit = await auditStoredLog(api.runtime, account);
      expect(audit.findings).toEqual([]);
      return audit;
    },
  };
}

/** Every list, but for the study, which reads nothing that is stored. */
export const LISTS = /^\/(?!study|explorer)[^{]*$/;
