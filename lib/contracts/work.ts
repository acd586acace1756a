import { z } from "zod";
import { Bundle } from "./bundle";
import { durationBetween, PageQuery } from "./fields";
import { LIMITS } from "./limits";

export const WorkQuery = PageQuery.extend({
  cursor: z.string().max(500).optional().describe("The `cursor` of an earlier reply, for `wait`"),
  wait: durationBetween(0, LIMITS.waitMs)
    .optional()
    .describe("Answer when there is work newer than `cursor`"),
  page: z.string().max(1000).optional().describe("The `next_page` of the reply before"),
});
export type WorkQuery = z.infer<typeof WorkQuery>;

export const Work = z
  .object({
    sources: z.array(z.string()).describe("Refs that are unpublished, too old or not covered well enough"),
    checks: z
      .array(z.object({ action: Bundle, check: z.string() }))
      .describe("Those that name this observer"),
    effects: z.array(Bundle).describe("Started actions whose outcome is not settled"),
    cursor: z.string(),
    next_page: z.string().nullable().describe("Set while any of the lists has more. Each comes newest first"),
  })
  .meta({ id: "Work" });
export type Work = z.infer<typeof Work>;
