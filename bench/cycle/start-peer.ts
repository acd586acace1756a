import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Tinypool } from "tinypool";

const inPeers = (path: string): string => fileURLToPath(new URL(`../peers/${path}`, import.meta.url));

export interface Peer {
  pid: number;
  /** Calls a function that the peer's file exports. */
  call: <Reply>(name: string, argument: unknown) => Promise<Reply>;
  stop: () => Promise<void>;
}

export function installPeers(): void {
  const installed = inPeers("node_modules/.package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(inPeers("package-lock.json")).mtimeMs)
    return;
  console.log("Installing the peers…");
  const args = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", args, { cwd: inPeers("."), stdio: "inherit" });
}

/** Each in a process of its own, since AsyncLocalStorage, which both libraries use, slows every promise around it. */
export function startPeer(file: string): Peer {
  const pool = new Tinypool({
    filename: inPeers(file),
    runtime: "child_process",
    minThreads: 1,
    maxThreads: 1,
    execArgv: ["--import", "tsx"],
    // Or LangGraph would send every run to a tracing service, for anyone who has one set up.
    env: { PATH: process.env.PATH ?? "", NODE_ENV: "production" },
  });
  return {
    pid: Number(pool.threads[0]?.threadId),
    call: (name, argument) => pool.run(argument, { name }),
    stop: () => pool.destroy(),
  };
}
