import { access, constants, stat, statfs } from "node:fs/promises";
import { readSettings, type ServerSettings } from "../../runtime/environment";
import { clusterFiles } from "../../runtime/postgres/cluster-files";
import type { Environment } from "../../runtime/read-variable";
import { secretFile } from "../../runtime/secret";
import { errorCode } from "../../runtime/startup-error";
import { failure, faultsOr, fine, warning, type Finding } from "./finding";

/** Those of agents and commands, which often share a shell with the server. */
const CLIENT_VARIABLES = ["OBLIGO_KEY", "OBLIGO_ACCOUNT", "OBLIGO_MCP_TOKEN", "OBLIGO_RETRY_SECONDS"];
const OLDEST_MAINTAINED_NODE = 22;
const LOW_DISK_BYTES = 1024 ** 3;

/** Watches which variables the server reads, so that there is no second list of them. */
export function checkVariables(env: Environment): Finding[] {
  const read = new Set(CLIENT_VARIABLES);
  readSettings(new Proxy(env, { get: (_, name: string) => (read.add(name), env[name]) }));
  const unread = Object.keys(env).filter(
    (name) => name.startsWith("OBLIGO_") && env[name] && !read.has(name),
  );
  return faultsOr(
    fine("variables", "All that are set are valid."),
    unread.map((name) =>
      warning(
        "variables",
        `${name} is set, and has no effect.`,
        "Compare it with docs/running.md, or unset it.",
      ),
    ),
  );
}

export function checkNode(version: string = process.versions.node): Finding {
  return Number.parseInt(version) >= OLDEST_MAINTAINED_NODE
    ? fine("node", `Node ${version}.`)
    : warning(
        "node",
        `Node ${version} works, but no longer gets security fixes.`,
        `Move to Node ${OLDEST_MAINTAINED_NODE} or later.`,
      );
}

async function modeOf(path: string): Promise<number | undefined> {
  try {
    return (await stat(path)).mode;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

export async function checkDataFolder({ dataDir, databaseUrl, secret }: ServerSettings): Promise<Finding[]> {
  const check = "data-folder";
  if (databaseUrl !== undefined && secret !== undefined)
    return [fine(check, "None is needed, since DATABASE_URL and OBLIGO_SECRET are set.")];
  const mode = await modeOf(dataDir);
  if (mode === undefined)
    return [
      warning(
        check,
        `${dataDir} does not exist.`,
        "The first start makes it. If Obligo has run, use its user and its OBLIGO_DATA_DIR.",
      ),
    ];

  const usable = await access(dataDir, constants.W_OK | constants.X_OK).then(
    () => true,
    () => false,
  );
  if (!usable)
    return [failure(check, `This user may not write in ${dataDir}.`, "Run as the user that owns it.")];

  const exposed: Finding[] = [];
  for (const file of [secretFile(dataDir), clusterFiles(dataDir).passwordFile]) {
    if (((await modeOf(file)) ?? 0) & 0o066)
      exposed.push(
        failure(check, `Other users may read or write ${file}.`, "Give it the mode 600 with chmod."),
      );
  }
  const { bavail, bsize } = await statfs(dataDir);
  const free = `${((bavail * bsize) / 1024 ** 3).toFixed(1)} GiB free`;
  return faultsOr(fine(check, `${dataDir}, with ${free}.`), [
    ...exposed,
    (mode & 0o022) !== 0 &&
      failure(check, `Other users may write in ${dataDir}.`, "Take that away with chmod go-w."),
    databaseUrl === undefined &&
      bavail * bsize < LOW_DISK_BYTES &&
      warning(check, `The disk of ${dataDir} has ${free}.`, "Make room: PostgreSQL stops when it is full."),
  ]);
}
