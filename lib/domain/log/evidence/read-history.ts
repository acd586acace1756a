import type { EvidenceEntry, EvidenceFile } from "@/lib/contracts/evidence-file";
import type { RowName } from "@/lib/contracts/log";
import { digestOfText } from "../../json/digest";
import { erasedBy } from "../erased";
import { AccountEventLeaf, CaseEventLeaf, describeRow, digestsIn, isProven } from "../leaf";
import type { TreeHead } from "../merkle";
import type { AccountEvent, CaseEvent, History } from "./history";

export type Read = { history: History; faults?: undefined } | { faults: string[] };

function contentFaults({ leaf, contents }: EvidenceEntry, row: RowName, erased: boolean): string[] {
  const digests = digestsIn(leaf);
  const given = new Map(Object.entries(contents));
  return [...new Set([...digests.keys(), ...given.keys()])].flatMap((name) => {
    const part = given.get(name);
    const which = `The ${name} of ${describeRow(row)}`;
    if (!digests.has(name)) return `${which} was never logged.`;
    switch (part?.state) {
      case undefined:
        return `${which} is left out.`;
      case "withheld":
        return [];
      case "erased":
        return erased ? [] : `${which} is missing, and no erasure accounts for it.`;
      case "given": {
        // Were the salt's length free, its end could pass for the beginning of the body.
        const fits = (part.salt === "") === (row.kind === "account-event");
        return fits && digestOfText(part.salt + part.body) === digests.get(name)
          ? []
          : `${which} is not what was logged.`;
      }
    }
  });
}

/** Holds a file's entries to a checkpoint, their contents to them, and the case's events to their numbering. */
export function readHistory(file: Pick<EvidenceFile, "case" | "entries">, head: TreeHead): Read {
  const faults: string[] = [];
  const events: CaseEvent[] = [];
  const accountEvents: AccountEvent[] = [];
  const isErased = erasedBy(file.entries.map(({ leaf }) => leaf));

  for (const [place, entry] of file.entries.entries()) {
    const { index, leaf, contents } = entry;
    const event = (leaf.kind === "case-event" ? CaseEventLeaf : AccountEventLeaf).safeParse(leaf).data;
    if (!event) {
      faults.push(`Entry ${index} is not an event.`);
      continue;
    }
    const row = { kind: event.kind, key: event.kind === "case-event" ? event.case : "", seq: event.seq };
    const which = `Entry ${index}, ${describeRow(row)},`;
    if (!isProven(entry, head)) faults.push(`${which} is not in the log that the checkpoint signs.`);
    if (index <= (file.entries[place - 1]?.index ?? -1)) faults.push(`${which} is out of order.`);
    faults.push(...contentFaults(entry, row, isErased(row)));

    if (event.kind === "account-event") accountEvents.push({ ...event, index, contents });
    else if (event.case === file.case) events.push({ ...event, index, contents });
    else faults.push(`${which} is of another case.`);
  }

  const gap = events.findIndex(({ seq }, place) => seq !== place + 1);
  const [first] = events;
  if (gap >= 0 || !first?.subject) faults.push(`Event ${Math.max(gap, 0) + 1} of the case is missing.`);
  if (!first?.subject || faults.length > 0) return { faults };
  return {
    history: { account: first.account, id: first.case, subject: first.subject, events, accountEvents },
  };
}
