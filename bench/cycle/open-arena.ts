// One PostgreSQL with its durability on, and on it two Obligo servers and the peers, each peer with a database.
import assert from "node:assert/strict";
import type { Closers } from "@/lib/server/runtime/closers";
import { withConnection } from "@/lib/server/runtime/with-connection";
import { newAccount, unique } from "@/test/account";
import { createDatabase } from "@/test/scratch-postgres";
import { startServerProcess, type ServerProcess } from "@/test/server-process";
import { openCluster } from "../open-cluster";
import { gateAt, type Gate } from "./obligo";
import { installPeers, startPeer, type Peer } from "./start-peer";
import { TWENTY_RULES } from "./twenty-rules";

export interface Arena {
  postgres: { pid: number; version: string };
  server: ServerProcess;
  /** Another server on the first one's database. */
  startOtherServer: () => Promise<ServerProcess>;
  gate: Gate;
  dbos: Peer;
  langGraph: Peer;
  bareWriteUrl: string;
}

async function versionIfDurable(url: string): Promise<string> {
  const { rows } = await withConnection(url, (client) =>
    client.query(`SELECT current_setting('server_version') AS version,
      ARRAY[current_setting('fsync'), current_setting('synchronous_commit')] AS durability`),
  );
  assert.deepEqual(rows[0].durability, ["on", "on"]);
  return rows[0].version;
}

export async function openArena(closers: Closers): Promise<Arena> {
  installPeers();
  const cluster = await openCluster(closers);
  const postgres = { pid: cluster.pid, version: await versionIfDurable(cluster.url) };

  const env = { DATABASE_URL: await createDatabase(cluster.url), OBLIGO_SECRET: unique().repeat(4) };
  async function startServer(): Promise<ServerProcess> {
    const server = await startServerProcess({ env });
    closers.add(server.stop);
    return server;
  }
  async function open<Opened>(file: string): Promise<[Peer, Opened]> {
    const peer = startPeer(file);
    closers.add(peer.stop);
    return [peer, await peer.call("open", await createDatabase(cluster.url))];
  }

  const server = await startServer();
  const gate = gateAt(server.url, await newAccount(server, TWENTY_RULES));
  const [dbos] = await open("dbos.mjs");
  const [langGraph] = await open("langgraph.mjs");
  const [, bareWriteUrl] = await open<string>("bare-write.mjs");
  return { postgres, server, startOtherServer: startServer, gate, dbos, langGraph, bareWriteUrl };
}
