import { exactSpan } from "@/components/ui/wording";
import { durationMs } from "@/lib/contracts/duration";
import type { Property } from "@/lib/contracts/trace";
import { listed } from "@/lib/domain/text/phrases";
import { describeCondition } from "./describe-condition";

function one(condition: string): string {
  const events = describeCondition(condition);
  return `${/^[aeiou]/.test(events) ? "an" : "a"} ${events}`;
}

function describeSame(paths: string[] = []): string {
  return paths.length > 0 ? ` Both have the same ${listed(paths)}.` : "";
}

/** What a valid property demands, for someone who reads neither YAML nor CEL. It quotes its author, so show it in `Text`. */
export function describeProperty(property: Property): string {
  switch (property.kind) {
    case "never":
      return `There is never ${one(property.when)}.`;
    case "preceded":
      return `Before each ${describeCondition(property.when)}, there is ${one(property.by)}.${describeSame(property.same)}`;
    case "followed": {
      const { when, by, same, within } = property;
      const after = within === undefined ? "After" : `Within ${exactSpan(durationMs(within))} after`;
      return `${after} each ${describeCondition(when)}, there is ${one(by)}.${describeSame(same)}`;
    }
    case "authorized":
      return "Before each committed effect, there is an authorization of its actor, operation and target that has neither expired nor been revoked.";
  }
}
