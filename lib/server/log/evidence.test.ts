import { beforeAll, expect, it } from "vitest";
import type { EvidenceFile } from "@/lib/contracts/evidence-file";
import { checkEvidence, evidenceText } from "@/lib/domain/log/evidence/check-evidence";
import { describeEvidence } from "@/lib/domain/log/evidence/describe-evidence";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { erasing } from "@/test/erasing";
import { approvedRefund, REVIEWED, withTriggersOff } from "@/test/logged-account";
import { addPasskey, answerFor, approveWith } from "@/test/passkeys";
import { reporting, SALES } from "@/test/reporting";
import { statementAccount } from "@/test/statement-account";
import { signerOf } from "./log-key";
import { signNote, trustingOwn } from "./signed-note";

const api = useApi();

const evidenceOf = (shop: TestAccount, { id }: { id: string }, by = shop.admin) =>
  by.call("GET /actions/{id}/evidence", { params: { id } });
const trustOf = async (shop: TestAccount) => trustingOwn((await shop.admin.call("GET /log/key")).key);

async function verified(shop: TestAccount, file: EvidenceFile) {
  const checked = await checkEvidence(file, await trustOf(shop));
  expect(checked.faults).toBeUndefined();
  const { established, unproven } = describeEvidence(checked.verified);
  const plain = (line: string) => line.replace(/\d{4}-\S+Z/g, "TIME").replace(/\b(act|grt)_\w+/g, "ID");
  return { established: established.map(plain), unproven };
}

/** As one who holds the key could. */
function signedAgain(file: EvidenceFile, origin: string) {
  return { ...file, signature: signNote(evidenceText(origin, file), signerOf(api.runtime, origin)) };
}

function another(value: unknown) {
  if (typeof value === "string") return value.replace(/^.?/s, (char) => (char === "a" ? "b" : "a"));
  return typeof value === "number" ? value + 1 : !value;
}

/** Every copy in which one value is changed, one member or item is left out, or one is added. */
function* alterations(value: unknown, path = ""): Generator<[path: string, altered: unknown]> {
  if (typeof value !== "object" || value === null) return yield [path, another(value)];
  const members = Object.entries(value);
  const rebuilt = (list: [string, unknown][]) =>
    Array.isArray(value) ? list.map(([, item]) => item) : Object.fromEntries(list);
  yield [`${path} added`, rebuilt([...members, ["extra", members.at(-1)?.[1] ?? 1]])];
  for (const [at, [name, member]] of members.entries()) {
    yield [`${path}/${name} dropped`, rebuilt(members.toSpliced(at, 1))];
    for (const [where, altered] of alterations(member, `${path}/${name}`))
      yield [where, rebuilt(members.with(at, [name, altered]))];
  }
}

let shop: TestAccount;
let action: Awaited<ReturnType<typeof approvedRefund>>;
let file: EvidenceFile;

beforeAll(async () => {
  shop = await newAccount(api, REVIEWED);
  const reviewer = await shop.person(["reviewer"], ["finance"], "Reviewer");
  action = await approvedRefund(shop, reviewer);
  await shop.admin.call("PATCH /people/{id}", { params: reviewer, body: { roles: ["auditor"], groups: [] } });
  await shop.configure({ default: "deny" });
  file = await evidenceOf(shop, action);
});

it("establishes what was approved and started, by whom, and under which config and roles at the time", async () => {
  expect((await verified(shop, file)).established.slice(1)).toEqual([
    "That log holds events 1 to 5 of the action ID, with no gaps.",
    `It is "refund.create", from "support-bot", in the account "${shop.id}".`,
    expect.stringMatching(/^Revision 2 has the target ".*A-1" and the payload \{"amount":200,/),
    'Config version 1 ruled "review" by default.',
    '"Reviewer" approved that revision on TIME. On TIME they had been made reviewer, in "finance".',
    "It was started once, on TIME, under config version 1.",
    "What was started is what was approved: the binding is the same, and no approval had lapsed.",
    expect.stringMatching(/^The file holds config version 1, as /),
    'Its last status here is "completed".',
  ]);
  expect((await checkEvidence(file, await trustOf(await newAccount(api)))).faults).toEqual([
    expect.stringContaining("not signed by this key"),
  ]);
});

it("fails once any one field is changed, dropped or added; and if the key signs that, unless it is only the server's word", async () => {
  const open = await trustOf(shop);
  const [origin] = file.checkpoint.split("\n");
  const passing = { asItIs: [], signedAgain: [] };
  let tried = 0;
  for (const [path, altered] of alterations(file)) {
    tried++;
    if (!(await checkEvidence(altered, open)).faults) passing.asItIs.push(path);
    if (!path.startsWith("/signature") && !(await checkEvidence(signedAgain(altered, origin), open)).faults)
      passing.signedAgain.push(path);
  }
  expect(tried).toBeGreaterThan(400);
  // The config, the membership and the last event: no proof can show that they were there.
  expect(passing).toEqual({
    asItIs: [],
    signedAgain: ["/entries/0 dropped", "/entries/1 dropped", "/entries/6 dropped"],
  });
});

it("lets not even the key's holder pass content off as erased, or move a salt into its body", async () => {
  const { salt, body } = file.entries[2].contents.revision;
  const faults = [];
  for (const revision of [{ state: "erased" }, { state: "given", salt: "", body: salt + body }]) {
    const altered = structuredClone(file);
    altered.entries[2].contents.revision = revision;
    faults.push(
      ...(await checkEvidence(signedAgain(altered, file.checkpoint.split("\n")[0]), await trustOf(shop)))
        .faults,
    );
  }
  expect(faults).toEqual([
    expect.stringMatching(/no erasure accounts/),
    expect.stringMatching(/not what was logged/),
  ]);
});

it("keeps the config from the action's own agent, and the file from any other", async () => {
  const own = await evidenceOf(shop, action, shop.agent);
  expect(own.entries[0].contents).toEqual({ document: { state: "withheld", reason: "not-permitted" } });
  expect((await verified(shop, own)).unproven[0]).toMatch(/1 part .* withheld from the key/);
  const other = await shop.key("other-bot");
  expect((await other.refused("GET /actions/{id}/evidence", { params: action })).code).toBe("not-found");
});

it("checks a passkey's assertion against the registration in the file", async () => {
  const strict = await newAccount(api, { rules: [{ id: "all", effect: "review", passkey: true }] });
  const reviewer = await strict.person(["reviewer"]);
  const device = await addPasskey(api, reviewer);
  const held = await strict.propose(refund(5));
  await approveWith(reviewer, held, await answerFor(reviewer, device, held));
  await strict.start(held);
  const exported = await evidenceOf(strict, held);
  expect((await verified(strict, exported)).established).toContainEqual(
    expect.stringContaining("confirmed by passkey"),
  );

  const entries = exported.entries.filter(({ leaf }) => leaf.type !== "passkey.registered");
  const without = signedAgain({ ...exported, entries }, exported.checkpoint.split("\n")[0]);
  expect((await checkEvidence(without, await trustOf(strict))).faults).toEqual([
    expect.stringContaining("had not been registered"),
  ]);
});

it("names the grant that a start used, and says when nothing was started", async () => {
  const granting = await newAccount(api, REVIEWED);
  const waiting = await granting.propose(refund(5));
  expect((await verified(granting, await evidenceOf(granting, waiting))).established).toContain(
    "None of these events starts it.",
  );
  await granting.admin.call("POST /grants", {
    body: { actor: "support-bot", operation: "refund.create", target: "*", expires_in: "1h" },
  });
  await granting.start(waiting);
  const { established } = await verified(granting, await evidenceOf(granting, waiting));
  expect(established).toContainEqual(
    expect.stringMatching(/^The grant ID of .* covered it\. On TIME they had been made reviewer/),
  );
  expect(established).toContain("No person approved this action itself.");
});

it.each(["before", "after"])(
  "withholds a value that became secret %s the proposal, with the salts that would confirm it",
  async (when) => {
    const secretive = { ...REVIEWED, operations: { charge: { secret: ["pin"] } } };
    const bank = await newAccount(api, when === "before" ? secretive : REVIEWED);
    const said = "It is zqcanary.";
    const charge = await bank.propose(
      { operation: "charge", target: "t", payload: { pin: "zqcanary" } },
      { narrative: said },
    );
    const body = { binding: charge.binding, payload: {}, reason: said };
    await bank.agent.call("POST /actions/{id}/revisions", { params: charge, body });
    await bank.configure(secretive);

    const exported = await evidenceOf(bank, charge);
    const salts = await api.runtime.prisma.content.findMany({
      where: { caseId: charge.id, body: { contains: "zqcanary" } },
    });
    for (const hidden of [
      "zqcanary",
      charge.proposed_action.payload_digest,
      ...salts.map(({ salt }) => salt),
    ].filter(Boolean))
      expect(JSON.stringify(exported)).not.toContain(hidden);
    const { established, unproven } = await verified(bank, exported);
    expect(established).toContain("Revision 2 is withheld, so its target and payload are not shown.");
    expect(unproven[0]).toMatch(/withheld, to keep secret values in/);
  },
);

it("still verifies once the case is erased, and says so", async () => {
  const forgetful = await newAccount(api, REVIEWED);
  const done = await approvedRefund(forgetful);
  await erasing(api, forgetful).erase("case", done.id);
  const exported = await evidenceOf(forgetful, done);
  expect(JSON.stringify(exported)).not.toMatch(/A-1|broken/);
  const { established, unproven } = await verified(forgetful, exported);
  expect(established).toContain("Revision 2 is erased, so its target and payload are not shown.");
  expect(established).toContainEqual(expect.stringContaining("What was started is what was approved"));
  expect(unproven[0]).toMatch(/erased, as the history records/);
});

it("exports a report with its definition, and a statement with its contract", async () => {
  const office = await statementAccount(api);
  const reports = reporting(office);
  await reports.push(SALES);
  await reports.define();
  const [report, statement] = [await reports.run(), await office.leadTime(3)];
  const ofReport = await office.admin.call("GET /reports/{id}/evidence", { params: report });
  const ofStatement = await office.admin.call("GET /statements/{id}/evidence", { params: statement });
  const holds = (what: string) => expect.stringContaining(`The file holds ${what} version 1`);
  expect((await verified(office, ofReport)).established).toContainEqual(holds('definition "takings"'));
  expect((await verified(office, ofStatement)).established).toContainEqual(holds('contract "lead-time"'));
  expect((await office.admin.refused("GET /actions/{id}/evidence", { params: report })).code).toBe(
    "not-found",
  );
});

it.each([
  ["UPDATE case_events SET at = now()", /event 1 of case \S+, is not in the log/],
  ["UPDATE contents SET body = body || ' '", /is not what was logged/],
  ["UPDATE log_entries SET key = 'other'", /Event 1 of the case is missing/],
])("signs no file after %s", async (sql, fault) => {
  const { id } = await shop.propose(refund(1));
  await evidenceOf(shop, { id });
  await withTriggersOff(api, `${sql} WHERE case_id = '${id}'`);
  const { code, detail } = await shop.admin.refused("GET /actions/{id}/evidence", { params: { id } });
  expect([code, detail]).toEqual(["conflict", expect.stringMatching(fault)]);
});
