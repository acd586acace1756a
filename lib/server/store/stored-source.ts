import { Party } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import { Coverage } from "@/lib/contracts/source";
import type { Publication } from "@/lib/domain/source/source";
import type { Publication as PublicationRow } from "./prisma/client";

export function readFacts(stored: string | null | undefined): JsonObject | null {
  return typeof stored === "string" ? (JSON.parse(stored) as JsonObject) : null;
}

export function readPublication({ seq, version, coverage, observedAt, at, by }: PublicationRow): Publication {
  return {
    seq,
    version,
    coverage: Coverage.parse(coverage),
    observedAt: observedAt.getTime(),
    at: at.getTime(),
    by: Party.parse(by),
  };
}
