import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Closers } from "@/lib/server/runtime/closers";
import { newAccount } from "@/test/account";
import { OBLIGO_BIN } from "@/test/server-process";
import { bundlePrograms } from "../scripts/bundle.mjs";
import { conduct } from "./conduct";
import { FAULT_KINDS, now, openLedger, type Closing, type Ledger } from "./ledger";
import { Agents, SOURCES } from "./load/agents";
import { publish } from "./load/drills";
import { openProvider } from "./load/provider";
import { openWire, type Access } from "./load/wire";
import { planActions, planFaults } from "./plan";
import { readClosing } from "./read-closing";
import { configDocument } from "./rules";
import { startDatabase } from "./system/database";
import { patchedCopy, type Plant } from "./system/plants";
import { prepareServers } from "./system/servers";

export interface Run {
  seed: string;
  actions: number;
  faults: number;
  plant: Plant | undefined;
  folder: string;
  /** Where the ledgers go. */
  ledgers: string;
  closers: Closers;
  onFailure: (error: Error) => void;
}

/** A small run has fewer at once, so that on a busy machine its requests are still answered in time. */
const MAX_STORIES = 20;

const DURABLE = `
  SELECT FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit', 'full_page_writes') AND setting = 'on'`;

/** Sets everything up, runs the load, and asks what came of it. What it starts, `closers` stops. */
export async function stageRun(run: Run): Promise<Closing> {
  const { seed, actions, faults, plant, folder, ledgers, closers, onFailure } = run;
  let lap = now();
  function tell(what: string): void {
    console.log(`${what} took ${((now() - lap) / 1000).toFixed(0)} s`);
    lap = now();
  }

  await mkdir(ledgers);
  const checkpoints: string[] = [];
  const write = openLedger(ledgers, "staff");
  const ledger: Ledger = (entry) => {
    if (entry.type === "checkpoint") checkpoints.push(entry.note);
    write(entry);
  };
  const program = plant?.patch ? await patchedCopy(join(folder, "patched"), plant.patch) : OBLIGO_BIN;
  await writeFile(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  await bundlePrograms(["soak/load/agent-process.ts"], folder);

  const dataDir = join(folder, "data");
  const database = await startDatabase(dataDir);
  closers.add(database.stop);
  assert.equal(await database.run(DURABLE), 3, "PostgreSQL must wait for the disk.");
  const servers = await prepareServers({ program, databaseUrl: database.url, dataDir, ledger });
  closers.add(servers.stop);
  await servers.start();

  const account = await newAccount(servers, configDocument(0, false));
  const auditor = await account.key("auditor", "auditor");
  const { key: logKey } = await auditor.call("GET /log/key");
  const { agent, observer, admin } = account;
  const access: Access = {
    ports: servers.ports,
    headers: {
      agent: agent.headers,
      observer: observer.headers,
      auditor: auditor.headers,
      person: admin.headers,
    },
  };
  ledger({ type: "checkpoint", note: String((await auditor.call("GET /log/checkpoint")).checkpoint) });
  const wire = openWire(access, ledger);
  for (const ref of SOURCES) await publish(wire, ref, 1);
  for (const sql of plant?.sql ?? []) await database.run(sql);

  const provider = openProvider(openLedger(ledgers, "provider"), wire, onFailure);
  const agents = new Agents({
    program: join(folder, "agent-process.js"),
    folder: ledgers,
    access,
    plan: planActions(seed),
    stories: Math.min(Math.ceil(actions / 100), MAX_STORIES),
    makeEffect: provider.makeEffect,
    onFailure,
  });
  closers.add(() => agents.stop());
  tell("Starting");

  await conduct(
    { wire, ledger, agents, provider, database, servers },
    actions,
    planFaults(seed, faults, actions, plant?.fault ? [plant.fault] : FAULT_KINDS),
  );
  tell("The load");
  const closing = await readClosing(access, { folder, auditorKey: auditor.key, logKey, checkpoints });
  tell("Reading the API and auditing the log");
  return closing;
}
