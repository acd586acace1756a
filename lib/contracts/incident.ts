import { z } from "zod";
import { Name, PageQuery, Party, Reason, Time } from "./fields";

export const IncidentKind = z.enum([
  "unauthorized-effect",
  "mismatched-effect",
  "duplicate-effect",
  "contradiction",
]);
export type IncidentKind = z.infer<typeof IncidentKind>;

export const Incident = z
  .object({
    id: z.string(),
    kind: IncidentKind,
    action_id: z.string().nullable(),
    observation_id: z.string().nullable().describe("The observation that the record disagrees with"),
    operation: z.string(),
    target: z.string(),
    detail: z.string(),
    raised_at: Time,
    closed: z.object({ by: Party, at: Time, note: z.string() }).nullable(),
  })
  .meta({ id: "Incident", description: "An effect or a word that disagrees with the record" });
export type Incident = z.infer<typeof Incident>;

export const IncidentFilter = PageQuery.extend({
  state: z.enum(["open", "closed", "all"]).default("open"),
  kind: IncidentKind.optional(),
  action_id: Name.optional(),
});
export type IncidentFilter = z.infer<typeof IncidentFilter>;

export const CloseIncident = z.strictObject({ note: Reason }).meta({ id: "CloseIncident" });
export type CloseIncident = z.infer<typeof CloseIncident>;
