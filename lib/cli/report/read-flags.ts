import type { Coverage } from "@/lib/contracts/source";
import { parseIsoTime, wallClockOf } from "@/lib/domain/definition/iso-time";
import { listed } from "@/lib/domain/text/phrases";
import { CommandFailure } from "../command-failure";

export interface ReportFlags {
  data?: string[];
  coverage?: string[];
  observed?: string[];
  asOf?: string;
  verify?: string;
  json?: boolean;
}

/** What the flags say, by table. */
export interface Stated {
  paths: Map<string, string>;
  coverage: Map<string, Coverage>;
  observed: Map<string, number>;
  asOf: number | null;
}

function readTime(text: string, flag: string): number {
  const time = parseIsoTime(text, wallClockOf());
  if (time !== null && time >= 0) return time;
  const forms = "a date or time since 1970, such as 2030-01-31 or 2030-01-31T09:00:00Z";
  throw new CommandFailure(`${flag}: "${text}" is not ${forms}.`);
}

function readCoverage(text: string, flag: string): Coverage {
  if (text === "complete" || text === "partial" || text === "unavailable") {
    return { status: text, seen: null, expected: null };
  }
  const [, seen, expected] = /^partial:(\d{1,15})\/(\d{1,15})$/.exec(text)?.map(Number) ?? [];
  if (seen === undefined || expected === undefined) {
    throw new CommandFailure(
      `${flag}: "${text}" is not complete, partial, partial:SEEN/EXPECTED or unavailable.`,
    );
  }
  if (seen > expected) throw new CommandFailure(`${flag}: "${text}" has more rows seen than expected.`);
  return { status: "partial", seen, expected };
}

export function readFlags(flags: ReportFlags, tables: string[]): Stated {
  function byTable<Value>(
    flag: string,
    pairs: string[] = [],
    read: (text: string, flag: string) => Value,
  ): Map<string, Value> {
    const values = new Map<string, Value>();
    for (const pair of pairs) {
      const [, name, text] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
      if (name === undefined || text === undefined || !tables.includes(name)) {
        const names = listed(
          tables.map((table) => `${table}=…`),
          "or",
        );
        throw new CommandFailure(`${flag} ${pair}: It must name a table of the definition, as in ${names}`);
      }
      if (values.has(name)) throw new CommandFailure(`${flag} is given twice for ${name}.`);
      values.set(name, read(text, flag));
    }
    return values;
  }

  return {
    paths: byTable("--data", flags.data, (path) => path),
    coverage: byTable("--coverage", flags.coverage, readCoverage),
    observed: byTable("--observed", flags.observed, readTime),
    asOf: flags.asOf === undefined ? null : readTime(flags.asOf, "--as-of"),
  };
}
