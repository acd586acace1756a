import { z } from "zod";
import type { EvidencePart } from "@/lib/contracts/evidence-file";
import { counted } from "../../text/phrases";
import type { Verified } from "./check-evidence";
import { describeAction, quoted } from "./describe-action";
import type { AccountEvent, CaseEvent, History } from "./history";

const Agreement = z.object({ by: z.object({ name: z.string() }) });

export interface Description {
  established: string[];
  /** One line for each of the case's events. */
  events: string[];
  unproven: string[];
}

function describeEvent({ seq, at, type, by, data }: CaseEvent): string {
  const said = typeof data.result === "string" ? ` (${data.result})` : "";
  const status = typeof data.status === "string" ? `; now ${data.status}` : "";
  return `${seq}. ${at} ${type}${said} by ${by.kind === "system" ? by.name : `${by.kind} ${quoted(by.name)}`}${status}`;
}

function describeDocument({ type, data, contents, by, at }: AccountEvent): string | string[] {
  if (contents.document?.state !== "given") return [];
  const name = "name" in data ? ` ${quoted(data.name)}` : "";
  const what = `${type.replace(/\.saved$/, "")}${name} version ${quoted(data.version)}`;
  const first = Agreement.safeParse(data.agreed).data?.by.name;
  const after = first === undefined ? "" : `, as the second admin after ${quoted(first)}`;
  return `The file holds ${what}, as ${quoted(by.name)} saved it on ${at}${after}.`;
}

function describeGaps({ events, accountEvents }: History): string[] {
  const parts = [...events, ...accountEvents].flatMap(({ contents }) => Object.values(contents));
  const gap = (applies: (part: EvidencePart) => boolean, why: string): string | string[] => {
    const count = parts.filter(applies).length;
    return count === 0 ? [] : `What ${counted(count, "part")} of the content said: ${why}.`;
  };
  return [
    gap(({ state }) => state === "erased", "erased, as the history records"),
    gap(
      (part) => part.state === "withheld" && part.reason === "secret",
      "withheld, to keep secret values in",
    ),
    gap((part) => part.state === "withheld" && part.reason !== "secret", "withheld from the key that asked"),
  ].flat();
}

/** Says only what has been verified, and then what no file can show. */
export function describeEvidence({ checkpoint, exportedAt, history }: Verified): Description {
  const { account, id, subject, events, accountEvents } = history;
  const status = events.findLast(({ data }) => "status" in data)?.data.status;
  return {
    established: [
      `The key signed the log ${checkpoint.origin} at ${checkpoint.size.toLocaleString("en")} entries.`,
      `That log holds events 1 to ${events.length} of the ${subject.kind} ${id}, with no gaps.`,
      `It is ${quoted(subject.operation)}, from ${quoted(subject.actor)}, in the account ${quoted(account)}.`,
      ...(subject.kind === "action" ? describeAction(history) : []),
      ...accountEvents.flatMap(describeDocument),
      `Its last status here is ${quoted(status)}.`,
    ],
    events: events.map(describeEvent),
    unproven: [
      ...describeGaps(history),
      `That nothing later exists. The server signed on ${exportedAt} that these were all of the case's events, and the memberships and documents in force. That is its word.`,
      "That the key's holder has kept no other history. Only a checkpoint that someone else has kept can show that.",
      "That the times are right, or that what an agent or observer said is true.",
    ],
  };
}
