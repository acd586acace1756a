import { isJsonObject, type Json, type JsonObject } from "@/lib/contracts/json";
import type { EntryKind } from "@/lib/contracts/log";
import type { AccountChange } from "../account/account-change";
import { sentence } from "../text/phrases";
import { describeChange, type Names } from "./describe-change";

const text = (value: Json | undefined): string => (typeof value === "string" ? value : "");
const member = (value: Json | undefined, name: string): string =>
  text(isJsonObject(value) ? value[name] : "");

const COVERAGE: Partial<Record<string, string>> = {
  partial: ", read only in part",
  unavailable: " as unavailable",
};
const GRADES: Partial<Record<string, string>> = {
  pass: "as having reached its goal",
  fail: "as having missed its goal",
};

/** An entry that is no event of a case, as a plain sentence. Its leaf must be the one that was sealed. */
export function describeEntry(
  kind: Exclude<EntryKind, "case-event">,
  leaf: JsonObject,
  names: Names,
): string {
  const by = member(leaf.by, "name");
  switch (kind) {
    case "account-event": {
      // Only `record` writes these, from this very type.
      const change = { ...(isJsonObject(leaf.data) && leaf.data), type: leaf.type } as AccountChange;
      return sentence(`${by} ${describeChange(change, names)}`);
    }
    case "publication": {
      const source = names.get(text(leaf.source)) || "a source that has been erased";
      return `${by} published ${source}${COVERAGE[member(leaf.coverage, "status")] ?? ""}.`;
    }
    case "observation":
      return `${text(leaf.observer)} posted the observation ${text(leaf.id)}.`;
    case "incident":
      return `The incident ${text(leaf.id)} was opened: ${text(leaf.type).replace("-", " ")}.`;
    case "incident-closing":
      return `The incident ${text(leaf.id)} was closed.`;
    case "desk-note":
      return `A note about ${text(leaf.about)} was added on the desk.`;
    case "run-answer":
      return `${text(leaf.actor)} gave an answer in the run ${text(leaf.run)}.`;
    case "run-grade":
      return `${by} graded the run ${text(leaf.run)} ${GRADES[text(leaf.outcome)] ?? "as unknown"}.`;
  }
}
