import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { inheritedEnv, OBLIGO_BIN } from "./server-process";

export interface ProgramOptions {
  env?: Record<string, string | undefined>;
  cwd?: string;
  input?: string | Uint8Array;
}

/** Runs a program to its end. It does not block, so the API may be in this process. */
export async function runProgram(program: string, args: string[], { env, cwd, input }: ProgramOptions = {}) {
  const child = spawn(program, args, { cwd, env: { ...inheritedEnv(), ...env } });
  // A program may refuse its input before it has read all of it.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code: child.exitCode, stdout, stderr };
}

export const runNode = (args: string[], options?: ProgramOptions) =>
  runProgram(process.execPath, args, options);

/** Runs the built `obligo` command. */
export const runObligo = (args: string[], options?: ProgramOptions) =>
  runNode([OBLIGO_BIN, ...args], options);

/** The variables by which a program finds a server. */
export const keyEnv = ({ url }: { url: string }, { key }: { key: string }) => ({
  OBLIGO_URL: url,
  OBLIGO_KEY: key,
});
