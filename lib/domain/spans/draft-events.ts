import { SPAN_LIMITS, type Call, type Said, type Span, type Turn } from "./span";
import { append, type SpanTree } from "./span-tree";
import type { Draft } from "./streams";

type Spans = SpanTree["spans"];

/** What happened as a span started, and as it ended. */
export type Drafts = Record<"start" | "end", Draft[]>;

/** A span around a model's calls repeats what they say, unless a tool made them. */
function innermostTurns(spans: Spans): Map<string, Turn> {
  const repeats = new Set<string | undefined>();
  const turns = new Map<string, Turn>();
  for (const { id, parent, call, turn } of [...spans.values()].reverse()) {
    if (turn && !repeats.has(id)) turns.set(id, turn);
    if (!call && (repeats.has(id) || turn?.input || turn?.output?.length)) repeats.add(parent);
  }
  return turns;
}

/** A call that is tried again is sent what the one that failed was, and nobody has said that twice. */
function withoutRetriedInput(spans: Spans, turns: Map<string, Turn>): Map<string, Turn> {
  const startOf = (id: string): bigint => BigInt(spans.get(id)?.times?.start ?? 0);
  const failed = new Set<string>();
  const byStart = [...turns].sort(([a], [b]) => Number(startOf(a) - startOf(b)));
  return new Map(
    byStart.map(([id, turn]) => {
      const { parent, resource, remote } = spans.get(id) ?? {};
      const key = JSON.stringify([remote ? id : parent, resource, turn.input]);
      const isRetry = failed.delete(key) && turn.input !== null;
      if (turn.failed) failed.add(key);
      return [id, isRetry ? { ...turn, input: [] } : turn];
    }),
  );
}

/** What was not recorded stands as a message with no role or text, so that conditions on those are unknown. */
function draftMessages(prefix: string, said: Said[] | null): Draft[] {
  return (said ?? [{ unrecorded: true }]).map((fields, index) => ({
    id: `${prefix}.${index + 1}`,
    type: "message",
    fields: { ...fields },
  }));
}

function draftTurn(id: string, { input, output }: Turn): Drafts {
  return {
    start: draftMessages(`${id}.input`, input),
    end: input || output ? draftMessages(`${id}.output`, output) : [],
  };
}

/** By the id of each tool call, what is known of every turn that asked for it. */
function askingTurns(turns: Iterable<Turn>): Map<string | undefined, Draft["fields"][]> {
  const asking = new Map<string | undefined, Draft["fields"][]>();
  for (const { calls, output } of turns) {
    const text = output?.[0]?.text.trim() ?? "";
    const fits = text.length * calls.length <= SPAN_LIMITS.turnTextChars;
    for (const id of calls)
      append(asking, id, { calls_in_turn: calls.length, ...(fits && { turn_text: text }) });
  }
  return asking;
}

function draftCall(id: string, { operation, args, text, error }: Call, both: object, turn: object): Drafts {
  const fields = { ...both, ...(operation !== undefined && { operation }), ...(args && { args }) };
  const submitted: Draft = { id: `${id}.submitted`, type: "submitted", fields: { ...fields, ...turn } };
  const reply = { ...fields, ...(text !== undefined && { text }), error };
  return {
    start: [submitted],
    end: [{ id: `${id}.acknowledged`, type: "acknowledged", answers: submitted.id, fields: reply }],
  };
}

/** By the id of their span. */
export function draftEvents(spans: Spans): Map<string, Drafts> {
  const turns = withoutRetriedInput(spans, innermostTurns(spans));
  const drafts = new Map([...turns].map(([id, turn]) => [id, draftTurn(id, turn)]));
  const asking = askingTurns(turns.values());
  const users = new Map<string | undefined, Span[]>();
  for (const span of spans.values()) if (span.call) append(users, span.call.id, span);

  const agents = new Map<string | undefined, string | undefined>();
  for (const { id, parent, agent, service, call } of spans.values()) {
    agents.set(id, agent ?? agents.get(parent));
    if (!call) continue;
    // Call ids are reused and left empty, and then they tie nothing together.
    const ownId = users.get(call.id)?.length === 1 ? call.id : undefined;
    const [turn = {}, rival] = asking.get(ownId) ?? [];
    const both = { request_id: ownId ?? id, actor: agents.get(id) ?? service };
    drafts.set(id, draftCall(id, call, both, rival ? {} : turn));
  }
  return drafts;
}
