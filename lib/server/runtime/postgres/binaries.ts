import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { delimiter, isAbsolute, join } from "node:path";
import { StartupError } from "../startup-error";
import { copyEmbedded, findEmbedded, restoreLinks } from "./embedded-binaries";
import { runAs, type SystemUser } from "./system-user";
import { OLDEST_MAJOR } from "./versions";

interface Binaries {
  binDir: string;
  major: number;
}

export interface BinarySearch {
  dataDir: string;
  user: SystemUser | undefined;
  /** Look only here: a folder of PostgreSQL's programs, or "embedded". */
  only: string | undefined;
}

/** Where Debian, Red Hat and Homebrew keep one folder for each version. */
const VERSIONED = [
  { parent: "/usr/lib/postgresql", name: /^\d+$/ },
  { parent: "/usr", name: /^pgsql-\d+$/ },
  { parent: "/opt/homebrew/opt", name: /^postgresql(@\d+)?$/ },
  { parent: "/usr/local/opt", name: /^postgresql(@\d+)?$/ },
];

async function installedFolders(): Promise<string[]> {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  for (const { parent, name } of VERSIONED) {
    const names = (await readdir(parent).catch(() => [])).filter((entry) => name.test(entry));
    const newestFirst = names.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    folders.push(...newestFirst.map((entry) => join(parent, entry, "bin")));
  }
  return folders;
}

/** Undefined unless the folder holds a whole server that this user can run. */
async function probe(binDir: string, user: SystemUser | undefined): Promise<Binaries | undefined> {
  if (!["postgres", "initdb", "pg_ctl"].every((name) => existsSync(join(binDir, name)))) return undefined;
  const output = await runAs(user, join(binDir, "postgres"), ["--version"]).catch(() => "");
  const major = /\(PostgreSQL\) (\d+)/.exec(output)?.[1];
  return major === undefined ? undefined : { binDir, major: Number(major) };
}

async function probeEmbedded({ dataDir, user }: BinarySearch): Promise<Binaries | undefined> {
  const nativeDir = findEmbedded();
  if (nativeDir === undefined) return undefined;
  const inPlace = await restoreLinks(nativeDir).then(
    () => probe(join(nativeDir, "bin"), user),
    () => undefined,
  );
  return inPlace ?? probe(join(await copyEmbedded(nativeDir, dataDir), "bin"), user);
}

async function* candidates(search: BinarySearch): AsyncGenerator<Binaries | undefined> {
  const { only, user } = search;
  if (only !== "embedded") {
    for (const folder of only === undefined ? await installedFolders() : [only]) yield probe(folder, user);
  }
  if (only === undefined || only === "embedded") yield probeEmbedded(search);
}

/** The folder of the programs to use: of the cluster's own major version, or any supported one for a new cluster. */
export async function chooseBinaries(
  search: BinarySearch,
  clusterMajor: number | undefined,
): Promise<string> {
  const others = new Set<string>();
  for await (const found of candidates(search)) {
    if (!found) continue;
    if (clusterMajor === undefined ? found.major >= OLDEST_MAJOR : found.major === clusterMajor) {
      return found.binDir;
    }
    others.add(`${found.major} in ${found.binDir}`);
  }
  const where = search.only === undefined ? "" : ` with OBLIGO_POSTGRES_BIN=${search.only}`;
  const seen = `Found${where}: ${others.size > 0 ? [...others].join(", ") : "none that runs"}.`;
  throw new StartupError(
    clusterMajor === undefined
      ? `Obligo needs PostgreSQL ${OLDEST_MAJOR} or later. ${seen} Install it, or set DATABASE_URL.`
      : `The database in ${search.dataDir} was made by PostgreSQL ${clusterMajor}, and only that version ` +
          `can open it. ${seen} Install PostgreSQL ${clusterMajor}, or set OBLIGO_POSTGRES_BIN to the ` +
          "folder of its programs. The database was not changed.",
  );
}
