import type { Topics } from "@/components/settings/editor/field-topics";
import type { TraceEvent } from "@/lib/contracts/trace";

const TYPES: Record<TraceEvent["type"], string> = {
  message: "Someone spoke: role, text",
  submitted:
    "A tool was called: args. In chat logs also calls_in_turn, and turn_text for what was said with it",
  acknowledged: "The tool replied: text, and error as true or false",
  authorized: "Authority began: expires_at",
  revoked: "Authority ended",
  committed: "The system of record changed. Chat logs never show this",
  cancelled: "A call was given up",
  completed: "The trace ended: outcome, task",
};

export const EVENT_FIELDS: Topics = {
  "Each event.type, and what it adds": TYPES,
  "Other fields of event": {
    operation: "The tool or operation",
    "args.NAME": "One of its arguments",
    request_id: "Ties a call to its reply and effect",
    actor: "Who acted",
    target: "On what",
    at: "When. It never decides order",
  },
  "In this account’s runs": {
    authority: "On authorized: rule, person or grant",
    match: "On committed: authorized, duplicate, mismatched or ungated",
    status: "On cancelled: denied, rejected, expired or cancelled",
  },
  "In a condition": {
    "&&  ||  !": "And, or, not",
    in: 'event.operation in ["get", "list"]',
    startsWith: 'event.operation.startsWith("update_"); also endsWith, contains and matches',
    has: "has(event.args.amount) && event.args.amount > 100. Reading a field that is missing gives unknown",
  },
};
