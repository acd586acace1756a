// What the API and `obligo verify` say once the load has ended.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Page } from "@/lib/contracts/fields";
import { isJsonObject } from "@/lib/contracts/json";
import { loadClient, type Call } from "../bench/load-client";
import { runObligo } from "@/test/run-program";
import { openCheckpoint } from "./judge/log";
import type { Closing, FinalAction } from "./ledger";
import type { Access } from "./load/wire";
import { cameTrue } from "./wait-until";

/** Many times what an action has for its outcome. */
const SETTLING_MS = 30_000;

export interface Auditing {
  folder: string;
  auditorKey: string;
  /** As it was before the run. */
  logKey: string;
  checkpoints: string[];
}

type Paging = { limit: number; cursor: string | undefined };

async function readAll<Item, Kept>(
  read: (query: Paging) => Promise<Page<Item>>,
  keep: (item: Item) => Kept,
): Promise<Kept[]> {
  const kept: Kept[] = [];
  let cursor: string | undefined;
  do {
    const page = await read({ limit: 200, cursor });
    kept.push(...page.items.map(keep));
    cursor = page.next_cursor ?? undefined;
  } while (cursor !== undefined);
  return kept;
}

function finalAction({ id, request_id, status, revision, approval, execution }: Bundle): FinalAction {
  return {
    action: request_id,
    id,
    status,
    revision,
    approved: approval.decisions
      .filter(({ decision }) => decision === "approve")
      .map(({ binding }) => binding),
    revoked: approval.revocation !== null,
    started: execution.started_at !== null,
    report: execution.report?.result ?? null,
    effects: execution.sightings.flatMap(({ provider_ref }) => provider_ref ?? []),
  };
}

async function readPublications(person: Call): Promise<Closing["publications"]> {
  const sources = await readAll(
    (query) => person("GET /sources", { query }),
    (source) => source,
  );
  const histories = sources.map(({ id: source, ref }) =>
    readAll(
      (query) => person("GET /sources/{source}/changes", { params: { source }, query }),
      ({ version }) => ({ ref, version: Number(version) }),
    ),
  );
  return (await Promise.all(histories)).flat();
}

/** An audit reads the whole log, so only the first and last checkpoints get one. The judge checks a proof for each. */
async function readLog(urls: string[], person: Call, auditing: Auditing): Promise<Closing["log"]> {
  const { folder, auditorKey, logKey, checkpoints } = auditing;
  const checkpoint = (await person("GET /log/checkpoint", {})).checkpoint ?? "";
  const to = openCheckpoint(checkpoint).size;
  const proofs: Closing["log"]["proofs"] = {};
  for (const { size: from } of checkpoints.map(openCheckpoint)) {
    if (from < to)
      proofs[from] = (await person("GET /log/proofs/consistency", { query: { from, to } })).proof;
  }

  const audits = [...new Set([checkpoints[0], checkpoints.at(-1)])].map(async (note = "", index) => {
    const file = join(folder, `checkpoint-${index}.txt`);
    await writeFile(file, note);
    const env = { OBLIGO_URL: urls[index + 1], OBLIGO_KEY: auditorKey };
    const { code, stdout, stderr } = await runObligo(["verify", "--since", file, "--key", logKey], { env });
    return { exitCode: code, output: stderr + stdout };
  });
  return { checkpoint, proofs, audits: await Promise.all(audits) };
}

/** Only lists are read, since reading one action would bring it up to date, and so do the sweeper's work for it. */
export async function readClosing({ ports, headers }: Access, auditing: Auditing): Promise<Closing> {
  const urls = ports.map((port) => `http://127.0.0.1:${port}`);
  const [agent, person] = [
    loadClient(String(urls[0]), headers.agent),
    loadClient(String(urls[0]), headers.person),
  ];
  const executing = (): Promise<Page<Bundle>> =>
    agent("GET /actions", { query: { status: "executing", limit: 1 } });
  await cameTrue(async () => (await executing()).items.length === 0, SETTLING_MS);

  const [actions, log] = await Promise.all([
    readAll((query) => agent("GET /actions", { query }), finalAction),
    readLog(urls, person, auditing),
  ]);
  return {
    actions,
    log,
    desk: await readAll(
      (query) => person("GET /desk", { query: { ...query, kind: "unresolved" } }),
      ({ id }) => id,
    ),
    incidents: await readAll(
      (query) => person("GET /incidents", { query }),
      ({ id, kind }) => `${id} (${kind})`,
    ),
    publications: await readPublications(person),
    configDigests: await readAll(
      (query) => person("GET /config/versions", { query }),
      ({ digest }) => digest,
    ),
    haltReasons: await readAll(
      (query) => person("GET /audit/events", { query: { ...query, type: "halt.set" } }),
      ({ leaf }) => (isJsonObject(leaf?.data) ? String(leaf.data.reason) : ""),
    ),
  };
}
