import { z } from "zod";
import { KEY_KINDS } from "./access";
import { DURATION_PATTERN, durationMs, formatDuration } from "./duration";
import { isJsonObject, type JsonObject } from "./json";
import { LIMITS } from "./limits";

/** One line of text that names something. */
export const Name = z
  .string()
  .min(1)
  .max(LIMITS.nameChars)
  .regex(/^\P{Cc}*$/u, "must not contain control characters or line breaks");

/** What names a source, such as `orders/A-1042`. */
export const Ref = z
  .string()
  .min(1)
  .max(LIMITS.targetChars)
  .regex(/^\P{Cc}*$/u, "must not contain control characters or line breaks");

/** A name that people type, and that others must be able to tell from its neighbours. */
export const Label = Name.trim().regex(/\S/, "must not be blank");

/** The id of an account, key name, group or rule. */
export const Slug = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.-]{0,63}$/,
    "must be 1 to 64 letters, digits, dots, hyphens or underscores, starting with a letter or digit",
  );

export const Reason = z.string().max(LIMITS.reasonChars).regex(/\S/, "must not be blank");

export const Time = z.iso.datetime().meta({ pattern: undefined });

/** A time as a caller may write it. Without a zone it would be ambiguous. */
export const GivenTime = z.iso
  .datetime({ offset: true, error: "must be a time with its zone, such as 2030-01-31T09:00:00Z" })
  .meta({ pattern: undefined })
  .refine((time) => !(Date.parse(time) < 0), "must not be before 1970")
  // Its zone can take it into a year of five digits, which neither a reply nor a query can spell.
  .refine((time) => !(Date.parse(time) >= Date.UTC(10_000, 0)), "must not be after 9999");

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const TimeZone = Name.refine(isTimeZone, "must be a time zone such as Europe/Paris or UTC");

export const Digest = z.string().regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits");

export function durationBetween(minMs: number, maxMs: number): z.ZodString {
  const error = "must be a duration such as 30s, 15m, 24h or 30d";
  return z
    .string(error)
    .regex(DURATION_PATTERN, { error, abort: true })
    .refine((text) => durationMs(text) >= minMs, `must be at least ${formatDuration(minMs)}`)
    .refine((text) => durationMs(text) <= maxMs, `must be at most ${formatDuration(maxMs)}`);
}

export const Duration = durationBetween(1, LIMITS.durationMs);

/** Passed through untouched: copying it key by key would drop `__proto__`. */
export const AnyObject = z.custom<JsonObject>(isJsonObject, "must be an object").meta({ type: "object" });

export const Party = z
  .object({
    kind: z.enum(["person", ...KEY_KINDS, "system"]),
    id: z.string().nullable().describe("The person's or key's id"),
    name: z.string(),
  })
  .meta({ id: "Party", description: "Who did something" });
export type Party = z.infer<typeof Party>;

export const PageQuery = z.strictObject({
  limit: z.coerce.number<number>().int().min(1).max(LIMITS.maxPageSize).default(LIMITS.pageSize),
  cursor: z.string().max(500).optional().describe("The `next_cursor` of the page before"),
});
export type PageQuery = z.infer<typeof PageQuery>;

export const WaitQuery = z.strictObject({ wait: durationBetween(0, LIMITS.waitMs).optional() });

export const BaseVersion = z.strictObject({
  base_version: z.coerce
    .number<number>()
    .int()
    .min(0)
    .optional()
    .describe("The version that was edited, or 0 for none; 409 if another has been saved since"),
});

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next_cursor: z.string().nullable() });
}
