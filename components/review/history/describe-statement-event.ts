import { describeInvalidation, STATEMENT_CAUSES } from "@/components/obligations/causes";
import type { ReasonCode } from "@/lib/contracts/statement";
import type { StatementEvent } from "@/lib/contracts/statement-events";
import { sentence } from "@/lib/domain/text/phrases";

const ENDINGS: Partial<Record<ReasonCode, string>> = {
  duplicate: "Nothing was written, since a record says this already.",
  offer_lapsed: "Nothing was written, since the offer had lapsed.",
};

/** An event of a statement as a plain sentence. */
export function describeStatementEvent({ type, data, by: { name } }: StatementEvent): string {
  switch (type) {
    case "statement.submitted":
      return `${name} submitted it under the contract ${data.contract}, version ${data.version}.`;
    case "statement.revised":
      return `${name} made revision ${data.revision}.`;
    case "statement.reassessed":
      return "It was assessed again, after a change to the directory, the wording rules or the records.";
    case "question.answered":
      return sentence(`${name} answered${data.detail === null ? " a question" : `: ${data.detail}`}`);
    case "draft.confirmed":
      return `${name} confirmed the draft, which adds no authority.`;
    case "party.confirmed":
      return `${name} confirmed the change set for ${data.party}.`;
    case "party.declined":
      return `${name} declined it for ${data.party}.`;
    case "statement.rejected":
      return `${name} rejected it.`;
    case "statement.cancelled":
      return `${name} cancelled it.`;
    case "statement.expired":
      return "It expired while it was held.";
    case "confirmation.voided":
      return `The confirmation for ${data.party} became void, because ${STATEMENT_CAUSES[data.cause]}.`;
    case "statement.admitted":
      return data.code === "stronger_than_source"
        ? `It was admitted as less than was proposed, and written as the evidence-only note ${data.record}.`
        : `It was admitted, and written as ${data.record}.`;
    case "statement.refused":
      return ENDINGS[data.code] ?? `It was refused: ${data.code.replaceAll("_", " ")}.`;
    case "case.erased":
      return `${name} erased its content.`;
    case "obligation.invalidated":
      return describeInvalidation(data, STATEMENT_CAUSES);
  }
}
