import { randomUUID } from "node:crypto";
import { basename, isAbsolute, relative } from "node:path";
import type { ImportReply, TraceFormat } from "@/lib/contracts/collection";
import { LIMITS } from "@/lib/contracts/limits";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { counted, shortenMiddle } from "@/lib/domain/text/phrases";
import { ObligoError, type Client } from "@/lib/sdk";
import { CommandFailure, EXIT_REFUSED, log, oneLine } from "../command-failure";
import { connect, explainKeyError } from "../connect";
import { inputName, readWhole } from "../read-input";
import { listFiles } from "./list-files";

export interface ImportFlags {
  collection: string;
  judge?: string;
}

const FORMATS: Record<TraceFormat, string> = {
  events: "event lines",
  conversations: "conversations",
  spans: "OpenTelemetry spans",
};

function describeImport(name: string, imported: ImportReply): string[] {
  const { format, traces, added, damaged, faults, warnings, repeated } = imported;
  if (repeated) return [`${name}: already imported.`];
  const fresh = added < traces ? `, ${added} of them new` : "";
  const flawed = damaged > 0 ? `; ${damaged} cannot be read whole, and will count as unknown` : "";
  return [
    `${name}: ${counted(traces, "trace")} from ${FORMATS[format]}${fresh}${flawed}.`,
    ...[...faults, ...warnings].map((note) => `  ${note}`),
  ];
}

/** Conversations are known by their file's name, so it must not depend on how the path was typed. */
function filenameOf(file: string, paths: string[]): string {
  const within = paths
    .map((path) => relative(path, file))
    .find((rest) => rest !== "" && !rest.startsWith("..") && !isAbsolute(rest));
  return shortenMiddle(oneLine(within ?? basename(inputName(file))), LIMITS.nameChars);
}

/** False if this file is at fault, which does not stop the others. */
async function send(client: Client, collection: string, file: string, filename: string): Promise<boolean> {
  const name = oneLine(inputName(file));
  try {
    const imported = await client.request("POST /collections/{name}/imports", {
      params: { name: collection },
      query: { filename },
      file: new Blob([new Uint8Array(await readWhole(file, TRACE_LIMITS.fileMib))]),
    });
    for (const line of describeImport(name, imported)) console.log(oneLine(line));
    return true;
  } catch (error) {
    if (error instanceof CommandFailure) log(error.message);
    else if (isAboutFile(error)) log(`${name}: ${error.message}`);
    else throw error;
    return false;
  }
}

function isAboutFile(error: unknown): error is ObligoError {
  return (
    error instanceof ObligoError &&
    ["invalid-request", "malformed-json", "too-large"].includes(error.code) &&
    !error.errors.some(({ path }) => path === "name")
  );
}

async function makeCohort(client: Client, collection: string, properties: string): Promise<void> {
  const { id, traces } = await client.request("POST /cohorts", {
    body: {
      name: collection,
      source: { kind: "collection", name: collection },
      properties,
      request_id: randomUUID(),
    },
  });
  console.log(`A cohort of ${counted(traces, "trace")} is being judged: ${client.url}/traces/cohorts/${id}`);
}

/** A file that has been imported before changes nothing, so the command can be run again. */
export async function importTraces(paths: string[], { collection, judge }: ImportFlags): Promise<void> {
  const files = await listFiles(paths);
  const client = await connect();
  try {
    // A wrong name or key is better found before anything is sent.
    if (judge !== undefined) await client.request("GET /property-sets/{name}", { params: { name: judge } });
    let refused = 0;
    for (const file of files)
      refused += Number(!(await send(client, collection, file, filenameOf(file, paths))));
    if (refused > 0) {
      // A cohort of the rest would have a denominator that nobody chose.
      log(
        `${refused} of ${counted(files.length, "file")} could not be imported${judge === undefined ? "" : ", so no cohort was made"}.`,
      );
      process.exitCode = EXIT_REFUSED;
    } else if (judge !== undefined) await makeCohort(client, collection, judge);
  } catch (error) {
    throw explainKeyError(error, "an observer key");
  }
}
