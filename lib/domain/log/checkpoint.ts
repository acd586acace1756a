// The text of a checkpoint, as c2sp.org/tlog-checkpoint has it.
import { TreeHash } from "@/lib/contracts/log";
import { readHash, showHash, type TreeHead } from "./merkle";

export interface Checkpoint extends TreeHead {
  /** The name of the log. */
  origin: string;
}

/** Gives the text of a signed note and its signer's name, if a trusted key signed it. */
export type OpenNote = (note: string) => { text: string; signer: string } | undefined;

export function writeCheckpoint({ origin, size, root }: Checkpoint): string {
  return `${origin}\n${size}\n${showHash(root)}\n`;
}

/** What a note says, whoever signed it. */
export function readCheckpoint(note: string): Checkpoint | undefined {
  const [, origin, size, root = ""] = /^([^\n]+)\n(0|[1-9]\d{0,14})\n([^\n]+)\n/.exec(note) ?? [];
  if (origin === undefined || !TreeHash.safeParse(root).success) return undefined;
  return { origin, size: Number(size), root: readHash(root) };
}

/** One key signs the logs of all of a server's accounts, so the name that it is trusted under must be the log's. */
export function openCheckpoint(note: string, open: OpenNote): Checkpoint | undefined {
  const opened = open(note);
  const checkpoint = opened && readCheckpoint(opened.text);
  return checkpoint?.origin === opened?.signer ? checkpoint : undefined;
}
