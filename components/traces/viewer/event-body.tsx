import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ValueView } from "@/components/review/payload/value-view";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import type { TraceEvent } from "@/lib/contracts/trace";
import { counted, shorten } from "@/lib/domain/text/phrases";
import { textOf } from "./event-kinds";
import { VerdictTag } from "./verdict-tag";

const ARGUMENT_BUDGET = 12;
const REPLY_ROOM = 240;
const SCOPE_CHARS = 120;
/** How an own run says that an effect was a duplicate, why a call was cancelled, and the like. */
const QUALIFIERS = ["match", "status", "cause"];

/** Who, on what and until when, as far as the event says. */
function Scope({ event }: { event: TraceEvent }): ReactNode {
  const { type, expires_at, calls_in_turn } = event;
  const [actor, target] = [textOf(event, "actor"), textOf(event, "target")];
  const parts = [
    actor && `${type === "authorized" || type === "revoked" ? "for" : "by"} ${actor}`,
    target && `on ${target}`,
    expires_at && `until ${exactTime(expires_at)}`,
    typeof calls_in_turn === "number" &&
      calls_in_turn > 1 &&
      `one of ${counted(calls_in_turn, "call")} in its turn`,
    textOf(event, "turn_text") && "in the same turn as a message",
    ...QUALIFIERS.map((field) => textOf(event, field) && `${field}: ${textOf(event, field) ?? ""}`),
  ].filter((part) => typeof part === "string");
  return (
    parts.length > 0 && (
      <p className="text-sm text-soft">
        {parts.map((part, index) => (
          <Text key={index} className="not-first:before:content-['_·_']">
            {shorten(part, SCOPE_CHARS)}
          </Text>
        ))}
      </p>
    )
  );
}

/** What is worth reading of an event without asking for its fields. */
export function EventBody({ event }: { event: TraceEvent }): ReactNode {
  const text = textOf(event, "text");
  const words = text && (
    <div>
      <FoldedText>{text}</FoldedText>
    </div>
  );
  switch (event.type) {
    case "message":
      return (
        words ?? (
          <p className="text-faint italic">
            {event.unrecorded === true ? "Its text was not recorded" : "No text"}
          </p>
        )
      );
    case "acknowledged":
      return (
        <>
          {event.error === true && <Tag icon={CircleAlert}>Reports an error</Tag>}
          {event.result === "unknown" && <Tag tone="unknown">Does not know the result</Tag>}
          {text && (
            <blockquote className="border-l-2 pl-2.5 text-soft">
              <FoldedText mono room={REPLY_ROOM}>
                {text}
              </FoldedText>
            </blockquote>
          )}
        </>
      );
    case "completed":
      return (
        <p className="flex items-center gap-1.5 text-soft">
          Outcome <VerdictTag status={event.outcome ?? "unknown"} />
        </p>
      );
    case "submitted":
    case "authorized":
    case "revoked":
    case "committed":
    case "cancelled":
      return (
        <>
          <Scope event={event} />
          {event.args && (
            <div>
              <ValueView value={event.args} budget={ARGUMENT_BUDGET} />
            </div>
          )}
          {words}
        </>
      );
  }
}
