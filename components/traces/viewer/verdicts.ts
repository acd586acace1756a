import type { JudgedTrace } from "@/lib/contracts/cohort";
import type { ObligationStatus } from "@/lib/contracts/obligation";
import type { Property } from "@/lib/contracts/trace";
import { URGENCY } from "@/lib/domain/trace/urgency";

export interface Verdict {
  property: Property;
  status: ObligationStatus;
  objection: JudgedTrace["objections"][number] | undefined;
}

/** Failures first, then unknowns. */
export function verdictsOf({ properties, objections }: JudgedTrace): Verdict[] {
  return properties
    .map((property): Verdict => {
      const objection = objections.find((each) => each.property === property.id);
      return { property, status: objection?.status ?? "pass", objection };
    })
    .sort((a, b) => URGENCY.indexOf(a.status) - URGENCY.indexOf(b.status));
}
