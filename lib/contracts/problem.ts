import { z } from "zod";

export const PROBLEMS = {
  "malformed-json": { status: 400, title: "The body is not JSON" },
  unauthenticated: { status: 401, title: "Not signed in" },
  forbidden: { status: 403, title: "Not permitted" },
  "passkey-required": { status: 403, title: "A passkey must confirm this" },
  "not-found": { status: 404, title: "Not found" },
  "request-id-reused": { status: 409, title: "The request id belongs to another body" },
  "stale-binding": { status: 409, title: "The action has changed" },
  "stale-digest": { status: 409, title: "The digest is not the current one" },
  "binding-mismatch": { status: 409, title: "This is not what was authorized" },
  "obligations-unmet": { status: 409, title: "An obligation is unmet" },
  "already-started": { status: 409, title: "The action was already started" },
  "wrong-status": { status: 409, title: "Not possible in this status" },
  "awaiting-approval": { status: 409, title: "A second admin must approve it" },
  halted: { status: 409, title: "The account is halted" },
  conflict: { status: 409, title: "In conflict with the record" },
  erased: { status: 410, title: "Erased" },
  "too-large": { status: 413, title: "The body is too large" },
  "invalid-request": { status: 422, title: "The request is not valid" },
  "rate-limited": { status: 429, title: "Too many tries" },
  "internal-error": { status: 500, title: "Obligo failed" },
  unavailable: { status: 503, title: "Unavailable for now" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const FieldError = z
  .object({
    path: z.string().describe("Such as `proposed_action.payload.items[0]`; empty for the whole body"),
    message: z.string(),
    line: z.int().optional().describe("In a document, counted from 1"),
    column: z.int().optional(),
  })
  .meta({ id: "FieldError" });
export type FieldError = z.infer<typeof FieldError>;

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
    detail: z.string(),
    errors: z.array(FieldError).optional(),
  })
  .meta({ id: "Problem", description: "An RFC 9457 problem document" });
export type Problem = z.infer<typeof Problem>;
