import { existsSync } from "node:fs";
import { readVerifierKey, type NoteKey } from "@/lib/server/log/signed-note";
import { CommandFailure } from "../command-failure";
import { readText } from "../read-input";

async function readKey(given: string): Promise<NoteKey> {
  const text = existsSync(given) ? await readText(given, 1) : given;
  // The reply of GET /log/key will do as it is.
  const [, inReply] = /^\s*\{\s*"key"\s*:\s*"([^"]*)"\s*\}\s*$/.exec(text) ?? [];
  const key = readVerifierKey(inReply ?? text.trim());
  if (key) return key;
  // It is not repeated, since it may be an API key that was given by mistake.
  throw new CommandFailure(
    "--key must be a key as GET /log/key gives it (NAME+ID+KEY), or a file that holds one.",
  );
}

export function readKeys(given: readonly string[]): Promise<NoteKey[]> {
  return Promise.all(given.map(readKey));
}
