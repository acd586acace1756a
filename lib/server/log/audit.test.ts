import { beforeAll, expect, it } from "vitest";
import { EntryKind } from "@/lib/contracts/log";
import { auditLog } from "@/lib/domain/log/audit-log";
import { readCheckpoint } from "@/lib/domain/log/checkpoint";
import { hashOfLeaf } from "@/lib/domain/log/leaf";
import { readHash } from "@/lib/domain/log/merkle";
import { provesInclusion } from "@/lib/domain/log/proofs";
import { newAccount } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { erasing } from "@/test/erasing";
import { accountWithHistory, withTriggersOff } from "@/test/logged-account";
import { auditStoredLog } from "@/test/audit-stored-log";
import { listUnlogged } from "./list-unlogged";
import { sealNow } from "./seal-now";
import { trustingOwn } from "./signed-note";

const api = useApi({ sweeper: false });
const TABLES = `case_events contents account_events publications observations incidents desk_notes run_answers
  run_answer_texts run_grades configs cases logs log_entries log_queue`.split(/\s+/);

let shop: Awaited<ReturnType<typeof accountWithHistory>>;
let auditor: typeof shop.agent;
let kept: string;

beforeAll(async () => {
  shop = await accountWithHistory(api);
  auditor = await shop.key("outside", "auditor");
  kept = (await auditor.call("GET /log/checkpoint")).checkpoint;
  await withTriggersOff(api, TABLES.map((table) => `CREATE TABLE true_${table} AS TABLE ${table}`).join(";"));
});

const putBack = () =>
  withTriggersOff(
    api,
    TABLES.map((table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE true_${table}`).join(";"),
  );

/** Through the API, in small pages. Ids are replaced by words. */
async function findings(status?: Parameters<typeof auditLog>[0]["status"]) {
  status ??= await auditor.call("GET /log/checkpoint");
  const audit = await auditLog({
    status,
    open: trustingOwn(status.key),
    kept: readCheckpoint(kept),
    pageEntries: 7,
    source: {
      entries: (query) => auditor.call("GET /log/entries", { query }),
      unlogged: (cursor) => auditor.call("GET /log/unlogged", { query: { cursor } }),
      consistency: (query) => auditor.call("GET /log/proofs/consistency", { query }),
    },
  });
  return audit.findings.map((each) => each.replace(/\b(act|obs|inc)_\w+|\b[0-9a-f]{32}\b/g, "ID"));
}

async function findingsAfter(sql: string) {
  await withTriggersOff(api, sql);
  return findings().finally(putBack);
}

it("holds a row of every kind, each with a proof, and finds nothing wrong", async () => {
  const { items } = await auditor.call("GET /log/entries");
  expect(new Set(items.map(({ kind }) => kind))).toEqual(new Set(EntryKind.options));
  expect(JSON.stringify(items)).not.toMatch(/broken|Looking|manual refund|Refunded|stray|orders\/1/);
  const head = readCheckpoint(kept);
  const { proof } = await auditor.call("GET /log/proofs/inclusion", { query: { index: 6, size: head.size } });
  expect(provesInclusion({ index: 6, hash: hashOfLeaf(items[6].leaf) }, head, proof.map(readHash))).toBe(
    true,
  );

  expect(await findings()).toEqual([]);
  expect(await auditStoredLog(api.runtime, shop.id)).toEqual({
    size: items.length,
    erased: 0,
    found: 0,
    findings: [],
  });
});

const CHANGED = "is not what was sealed.";
const GONE = "is gone from the database.";
const event = (seq: number, fault: string) => `Entry ${seq + 4}, event ${seq} of case ID, ${fault}`;
const ending = (words: string) => expect.stringMatching(new RegExp(`^Entry \\d+, ${words}`));

it.each([
  [`UPDATE case_events SET by = jsonb_set(by, '{name}', '"Another"') WHERE seq = 3`, [event(3, CHANGED)]],
  ["UPDATE case_events SET at = at - interval '1 ms' WHERE seq = 2", [event(2, CHANGED)]],
  ["UPDATE cases SET operation = 'other'", [event(1, CHANGED)]],
  ["DELETE FROM case_events WHERE seq = 3", [event(3, GONE)]],
  ["DELETE FROM case_events WHERE seq > 3", [event(4, GONE), event(5, GONE)]],
  [
    "UPDATE case_events SET seq = -seq WHERE seq IN (3, 4); UPDATE case_events SET seq = 7 + seq WHERE seq < 0",
    [event(3, CHANGED), event(4, CHANGED)],
  ],
  [
    `INSERT INTO case_events SELECT case_id, 6, 'elsewhere', type, at, by, caused_by, schema_version, data, digests
     FROM case_events WHERE seq = 3`,
    ["The database holds event 6 of case ID, which is not in the log."],
  ],
  [
    "UPDATE contents SET body = replace(body, '200', '900') WHERE seq = 2 AND part = 'revision'",
    [event(2, "has had its revision changed.")],
  ],
  [
    "DELETE FROM contents WHERE seq = 1 AND part = 'revision'",
    [event(1, "has lost its revision, and no erasure accounts for that.")],
  ],
  ["INSERT INTO contents SELECT id, 3, 'note', 's', '{}' FROM cases", [event(3, "has had a note added.")]],
  [
    "UPDATE account_events SET data = '{1e999' WHERE seq = 2",
    [`Entry 1, event 2 of the account, ${CHANGED}`],
  ],
  ["UPDATE configs SET document = '{}'", ["Entry 2, event 3 of the account, has had its document changed."]],
  ["UPDATE publications SET version = '2'", [ending(`publication 1 of source ID, ${CHANGED}`)]],
  ["UPDATE observations SET body = '{}'", [ending("observation ID, has had its body changed")]],
  ["UPDATE incidents SET closed_at = NULL", [ending(`the closing of incident ID, ${GONE}`)]],
  ["UPDATE desk_notes SET body = '', salt = NULL", [ending("desk note 1, has lost its body")]],
  [`UPDATE run_answer_texts SET body = '"No."'`, [ending("run answer 1, has had its body changed")]],
  ["UPDATE run_grades SET outcome = 'fail'", [ending(`run grade 1, ${CHANGED}`)]],
  [
    "DELETE FROM case_events WHERE seq = 2; DELETE FROM log_entries WHERE index = 6",
    ["Entry 6 has been removed from the log."],
  ],
])("locates %s", async (sql, expected) => {
  expect(await findingsAfter(sql)).toEqual(expected);
});

it("locates an edit whose leaf's stored hash was changed to match", async () => {
  await withTriggersOff(api, "UPDATE case_events SET type = 'action.waved-through' WHERE seq = 2");
  const [{ leaf }] = (await auditor.call("GET /log/entries", { query: { from: 6, limit: 1 } })).items;
  const hash = Buffer.from(hashOfLeaf(leaf)).toString("hex");
  const [first, ...others] = await findingsAfter(
    `UPDATE log_entries SET hashes = '\\x${hash}' WHERE index = 6`,
  );
  expect(first).toMatch(/^Entries 6 to 7: /);
  expect(others).toEqual([
    expect.stringContaining("the kept checkpoint"),
    expect.stringContaining("the log's checkpoint"),
  ]);
});

it.each([
  [
    "rewritten",
    "UPDATE case_events SET at = now() WHERE seq = 3",
    /^Entries 0 to \d+: .* It has been rewritten\.$/,
  ],
  [
    "cut short",
    "DELETE FROM run_grades; DELETE FROM log_queue WHERE kind = 'run-grade'",
    /has been cut short/,
  ],
])(
  "needs the kept checkpoint to tell that the key's holder has %s the whole log",
  async (_, sql, finding) => {
    await withTriggersOff(
      api,
      `INSERT INTO log_queue (account_id, kind, key, seq) SELECT account_id, kind, key, seq FROM log_entries ORDER BY index;
     DELETE FROM log_entries; UPDATE logs SET checkpoint = NULL; ${sql}`,
    );
    // The process that signed the first history would refuse to sign another.
    const restarted = await startApi({ databaseUrl: api.databaseUrl, sweeper: false, owner: false });
    try {
      expect((await auditStoredLog(restarted.runtime, shop.id)).findings).toEqual([]);
      const { note } = (await sealNow(restarted.runtime, shop.id)).value;
      const status = { ...(await auditor.call("GET /log/checkpoint")), checkpoint: note, fault: null };
      expect(await findings(status)).toEqual([expect.stringMatching(finding)]);
    } finally {
      await restarted.stop().then(putBack);
    }
  },
);

it("searches for unlogged rows in stretches, and passes over those that wait to be sealed", async () => {
  await withTriggersOff(api, "DELETE FROM log_entries WHERE seq = 4 OR kind = 'desk-note'");
  await withTriggersOff(
    api,
    `INSERT INTO log_queue (account_id, kind, key, seq) VALUES ('${shop.id}', 'account-event', '', 4)`,
  );
  const found = [];
  for (let cursor; cursor !== null;) {
    const { value: page } = await listUnlogged(api.runtime, shop.id, cursor, 1);
    found.push(...page.items.map(({ kind, seq }) => `${kind} ${seq}`));
    cursor = page.next_cursor;
  }
  await putBack();
  expect(found).toEqual(["case-event 4", "desk-note 0"]);
});

it("gives the key to any caller of the account, and says what is wrong with a request for a proof", async () => {
  const { key } = await shop.agent.call("GET /log/key");
  expect(key).toMatch(new RegExp(`^obligo/${shop.id}/[0-9a-f]{12}\\+[0-9a-f]{8}\\+\\S{44}$`));
  expect(await (await newAccount(api)).admin.call("GET /log/key")).not.toEqual({ key });

  const refusals = [
    await auditor.refused("GET /log/proofs/inclusion", { query: { index: 3, size: 3 } }),
    await auditor.refused("GET /log/proofs/consistency", { query: { from: 1, to: 2 ** 52 } }),
    await auditor.refused("GET /log/unlogged", { query: { cursor: "x" } }),
  ];
  expect(refusals.map(({ detail }) => detail)).toEqual([
    "index: must be less than size",
    `to: must be at most ${readCheckpoint(kept).size}, the size of the log`,
    "cursor: is not a next_cursor of this list",
  ]);
});

// Last, since what an erasure has done cannot be put back.
it("accepts an erasure that comes while it reads, but only for what that names", async () => {
  const status = await auditor.call("GET /log/checkpoint");
  await erasing(api, shop).erase("case", shop.action.id);
  expect(await findings(status)).toEqual([]);
  expect((await auditStoredLog(api.runtime, shop.id)).erased).toBeGreaterThanOrEqual(5);

  await withTriggersOff(api, "UPDATE observations SET body = '', salt = NULL");
  expect(await findings(status)).toEqual([ending("observation ID, has lost its body")]);
});
