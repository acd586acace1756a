import { durationMs } from "@/lib/contracts/duration";
import { summarize } from "../contract/contract";
import { endOfDay } from "../grounding/dates";
import type { Instant } from "../obligation/obligation";
import { confirmationByMaterial } from "./authority";
import { digestOfChange } from "./change-set";
import type { Examined } from "./examine";
import { materialIdsOf } from "./reads";
import { recordsOf, type Findings, type Statement, type World } from "./statement";
import { proposedTerms, resolvedTerms } from "./terms";

/** Being named is not enough to be shown a statement. Those who were asked to confirm stay while its terms are in question. */
function involvedIn({ statement, speaker, change }: Examined): string[] {
  const asked = change ? change.bound.map(({ id }) => id) : statement.involved;
  return [...new Set([speaker.party?.id ?? [], asked].flat())];
}

export function findingsOf(examined: Examined): Findings {
  const { statement, world, change, grounds, strength, amended } = examined;
  const changeSet = change && digestOfChange(statement, change);
  const terms = proposedTerms(examined);
  const isWithdrawal = statement.candidate.withdraws !== undefined;
  const summary =
    change?.summary ??
    (isWithdrawal && amended ? amended.summary : summarize(world.contract.document, terms));
  const quotes = grounds.flatMap(({ name, source, chosen }) =>
    chosen.map(({ start, end }) => ({
      start,
      end,
      material: source.id,
      kind: "quote" as const,
      field: name,
    })),
  );
  const wasRead = strength.highlights.length > 0;
  return {
    summary: isWithdrawal ? `Withdraw: ${summary}` : summary,
    proposed: { form: statement.candidate.form ?? null, terms },
    materials: materialIdsOf(statement.candidate),
    highlights: [...strength.highlights, ...quotes],
    wording: wasRead
      ? { reading: strength.reading, by: strength.by, rules_version: world.wording.version }
      : null,
    change,
    changeSet,
    correctedTerms:
      change?.amends?.how === "corrects"
        ? (world.records.find(({ id }) => id === change.amends?.record)?.terms ?? null)
        : null,
    byMaterial: confirmationByMaterial(examined, changeSet),
    subject: examined.subject?.id ?? null,
    involved: involvedIn(examined),
    recordsSeen: recordsOf(world, examined.subject?.id),
  };
}

/** When the offer behind an agreement lapses; null if it does not. */
export function lapsesAt(examined: Examined): Instant | null {
  const { form = examined.statement.candidate.form, statement, world } = examined;
  const day = resolvedTerms(examined).find(({ field }) => field === world.contract.document.ends)?.value;
  return form === "agreement" && statement.candidate.withdraws === undefined && day !== undefined
    ? endOfDay(day)
    : null;
}

export const heldUntil = (statement: Statement, world: World): Instant =>
  statement.createdAt + durationMs(world.contract.document.expires_in ?? "30d");
