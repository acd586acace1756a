import { KEY_KINDS, ROLES } from "@/lib/contracts/access";
import { SAMPLE_TRIALS, sampleEventLines } from "@/lib/server/sample/sample-traces";
import { newAccount, refund, type Server, type TestAccount } from "../account";
import { addPasskey } from "../passkeys";
import { reporting, SALES } from "../reporting";
import { statementAccount } from "../statement-account";
import { tracesOf } from "../trace-account";
import { makeSettings } from "./settings-records";

/** Written into our records, so that a reply which shows one of them gives itself away. */
const MARK = "ours-alone";

/** A person of each role and a key of each kind. All keys have one name, which must earn them nothing. */
async function callersOf(account: TestAccount, known = {}) {
  const callers = { ...known };
  for (const role of ROLES) callers[role] ??= await account.person([role]);
  for (const kind of KEY_KINDS) callers[`${kind}-key`] = await account.key("support-bot", kind);
  return callers;
}

async function makeReport(account: TestAccount, people: string[]) {
  const reports = reporting(account);
  const dataset = await reports.push(SALES.replace("K1", MARK), { filename: `${MARK}.csv` });
  await reports.define();
  const report = await reports.run();
  await reports.release(report, { people });
  return { report, file: dataset.file };
}

async function makeTraces(account: TestAccount) {
  const traces = tracesOf(account);
  await traces.upload("trials", sampleEventLines(SAMPLE_TRIALS["prompt-v1"], 0), `${MARK}.jsonl`);
  await traces.saveProperties("rules", { id: MARK, version: 1, kind: "authorized" });
  const judge = () => traces.judge({ kind: "collection", name: "trials" }, "rules", MARK);
  const { items } = await account.admin.call("GET /collections/{name}/traces", {
    params: { name: "trials" },
  });
  return { judge, cohort: await judge(), trace: items[0] };
}

/** Our account with one record of every kind, an empty account of theirs, and the callers of both. */
export async function twoAccounts(server: Server, webhookUrl: string) {
  const [account, other] = [await statementAccount(server), await newAccount(server)];
  const { admin, observer } = account;
  const ours = await callersOf(account, { manager: account.signatory });
  const people = ROLES.map((role) => ours[role].id);

  await account.configure({ rules: [{ id: MARK, operation: "*", effect: "review" }] });
  await account.publish("orders/1", "1", { facts: { note: MARK } });
  const action = await account.propose(refund(240), { run_id: "run-1", narrative: MARK });
  await account.observe({ operation: "mail.send", target: MARK });
  const [incident] = (await admin.call("GET /incidents")).items;
  await admin.call("POST /desk/subjects/{id}/notes", { params: incident, body: { text: MARK } });
  const grant = await admin.call("POST /grants", {
    body: { actor: MARK, operation: "mail.send", target: "*", expires_in: "1h" },
  });
  await account.leadTime(3);
  const statement = await account.offer();
  const material = await account.mail(MARK, { by: ours["observer-key"] });
  const [source] = (await admin.call("GET /sources", { query: { q: "orders/" } })).items;
  const spare = { key: await account.key(MARK), person: await account.person(["auditor"], [], MARK) };
  const [{ report, file }, { judge, cohort, trace }] = await Promise.all([
    makeReport(account, people),
    makeTraces(account),
  ]);
  const settings = await makeSettings(account, { mark: MARK, secondAdmin: ours.admin, webhookUrl });
  const passkey = await addPasskey(server, ours.reviewer);

  /** What fills the parameters of a path, by how the path begins. */
  const params = {
    ...settings.params,
    actions: { id: action.id, seq: "1", revision: "1" },
    cohorts: { id: cohort.id, number: "1", other: cohort.id },
    collections: { name: "trials" },
    config: { version: "1" },
    contracts: { name: "delivery" },
    datasets: { name: "sales" },
    definitions: { name: "takings", version: "1" },
    desk: { id: incident.id },
    files: { digest: file.digest },
    grants: { id: grant.id },
    incidents: { id: incident.id },
    keys: { id: spare.key.id },
    materials: { id: material },
    me: { id: passkey.id },
    observations: { id: incident.observation_id },
    parties: { id: "harbour" },
    people: { id: spare.person.id },
    "property-sets": { name: "rules" },
    reports: { id: report.id, seq: "1" },
    runs: { id: "run-1" },
    sources: { source: source.id },
    statements: { id: statement.id, seq: "1" },
    subjects: { id: "party:harbour" },
    traces: { id: trace.id },
  };
  const records = [...Object.values(params), ...Object.values(ours), observer];
  const ids = records.flatMap(({ id }) => (id?.includes("_") ? id : []));
  return {
    account,
    ours: { ...ours, owner: admin },
    theirs: await callersOf(other),
    otherAgent: await account.key("other-bot"),
    params,
    /** None of these may reach another account, unless its own request holds it. */
    marks: [MARK, "Harbour Glass", account.id, ...ids],
    make: { ...settings.make, cohort: judge },
  };
}

export type Scene = Awaited<ReturnType<typeof twoAccounts>>;
