import type { Json } from "@/lib/contracts/json";
import type { TraceEvent } from "@/lib/contracts/trace";
import type { Conversation, Message } from "../conversation/conversation";
import type { Part } from "./assemble-trace";

const STREAM = "chat";

/** Most tools say that they failed only in their text. */
export const SAYS_ERROR =
  /^\s*(?:\w*(?:error|exception)\b|traceback\b|\{\s*"error"\s*:\s*(?!null|false|""|\s))/i;

interface Open {
  id: Json;
  event: TraceEvent;
}

/** Ids are reused and left empty, so a reply goes to the oldest open call that fits it best. */
function takeCall(open: Open[], { answers, name }: Message): TraceEvent | undefined {
  const hasId = answers !== null && answers !== "";
  const byId = ({ id }: Open): boolean => hasId && id === answers;
  const byName = ({ event }: Open): boolean => event.operation === name;
  const unnamed = (each: Open): boolean => !hasId || each.id === null || each.id === "";
  const fits = [
    (each: Open) => byId(each) && byName(each),
    byId,
    (each: Open) => unnamed(each) && (name === undefined || byName(each)),
  ];
  const index = fits.map((fit) => open.findIndex(fit)).find((found) => found !== -1);
  return index === undefined ? undefined : open.splice(index, 1)[0]?.event;
}

/** One stream. A part that cannot be read leaves its number out, and so is a gap. */
export function fromConversation({ messages, unreadable, passed, task }: Conversation): Part {
  const events: TraceEvent[] = [];
  let seq = 0;
  let open: Open[] = [];
  function add(type: TraceEvent["type"], fields: object): TraceEvent {
    const event = { id: `e${++seq}`, stream: STREAM, seq, type, ...fields };
    events.push(event);
    return event;
  }

  for (const message of messages) {
    if ("cause" in message) seq++;
    else if (message.role === "tool" || message.role === "function") {
      const call = takeCall(open, message);
      const { text } = message;
      const of = call && {
        caused_by: [call.id],
        request_id: call.request_id,
        operation: call.operation,
        ...(call.args && { args: call.args }),
      };
      add("acknowledged", { ...of, text, error: message.error === true || SAYS_ERROR.test(text) });
    } else {
      const { role, text, calls } = message;
      if (text !== "" || calls.length === 0) add("message", { role, text });
      // A call that the model has gone on from will not be answered, and must not take the reply to a later one.
      if (calls.length > 0)
        open = open.filter((each) => each.id && !calls.some((call) => call.id === each.id));
      for (const { id: callId, operation, payload } of calls) {
        const turn = { calls_in_turn: calls.length, turn_text: text.trim() };
        const event = add("submitted", {
          request_id: `e${seq + 1}`,
          actor: role,
          operation,
          ...(payload && { args: payload }),
          ...turn,
        });
        open.push({ id: callId, event });
      }
    }
  }

  // Without a reward, only the agent's last word shows that a log is whole.
  const last = messages.at(-1);
  const answered =
    last !== undefined && "role" in last && last.role === "assistant" && last.calls.length === 0;
  if (passed !== null || answered)
    add("completed", {
      outcome: passed === null ? "unknown" : passed ? "pass" : "fail",
      ...(task !== null && { task }),
    });
  const fault = unreadable ?? (messages.length === 0 ? "has no messages" : null);
  return { format: "conversations", events, faults: fault === null ? [] : [`The run ${fault}.`] };
}
