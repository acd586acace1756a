import type { ErasureSubject } from "@/lib/contracts/erasure";
import { datasetSourceId } from "@/lib/domain/dataset/dataset";
import { keyOf } from "@/lib/domain/json/digest";
import { Prisma } from "../store/prisma/client";
import type { Selection } from "./erasable-rows";

/** A grant `x` for exactly this target, or whose condition has it as a string. */
function namesTarget(target: string): Prisma.Sql {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const spellings = [`"target":"${inJson(target)}"`, inJson(`"${target}"`), inJson(`'${target}'`)];
  return Prisma.sql`EXISTS (SELECT FROM unnest(${spellings}::text[]) spelling WHERE strpos(x.scope, spelling) > 0)`;
}

/** Each of these has its own text of the target: one that was revised away from it, or whose effect was seen on it. */
function actionsOn(account: string, target: string): Prisma.Sql {
  const digest = keyOf(target);
  return Prisma.sql`x.id IN (
    SELECT id FROM cases WHERE account_id = ${account} AND target_digest = ${digest}
    UNION SELECT case_id FROM observations WHERE account_id = ${account} AND target_digest = ${digest}
    UNION SELECT c.id FROM cases c
      JOIN case_states s ON s.case_id = c.id AND s.revision_seq > 1
      JOIN contents k ON k.case_id = c.id AND k.seq < s.revision_seq AND k.part = 'revision'
      WHERE c.account_id = ${account} AND strpos(k.body, ${`"target":${JSON.stringify(target)},"versions":`}) > 0)`;
}

/** What a subject stands for. What must go with these is found when the erasure is planned. */
export function selectSubject(account: string, { kind, id }: ErasureSubject): Selection {
  const each = (where: Prisma.Sql, ...kinds: Selection[number][0][]): Selection =>
    kinds.map((one) => [one, where]);
  switch (kind) {
    case "case":
      return each(Prisma.sql`x.id = ${id}`, "action", "report", "statement");
    case "material":
    case "trace":
      return each(Prisma.sql`x.id = ${id}`, kind);
    case "run":
      return each(Prisma.sql`x.run_id = ${id}`, "action", "statement", "answer");
    case "dataset":
      return each(
        Prisma.sql`x.digest IN (
          SELECT version FROM source_versions WHERE account_id = ${account} AND source_id = ${datasetSourceId(id)})`,
        "file",
      );
    case "target":
      return [
        ["action", actionsOn(account, id)],
        ...each(Prisma.sql`x.target_digest = ${keyOf(id)}`, "statement", "incident", "observation"),
        ["grant", namesTarget(id)],
      ];
  }
}
