import type { KeyObject } from "node:crypto";
import { readVariable, type Environment } from "../runtime/read-variable";
import { StartupError } from "../runtime/startup-error";
import { readVerifierKey } from "./signed-note";

export interface LogSettings {
  /** The public key from before the secret changed. The sealer goes on from checkpoints that it signed. */
  previousKey: KeyObject | undefined;
}

export function readLogSettings(env: Environment): LogSettings {
  return {
    previousKey: readVariable(env, "OBLIGO_PREVIOUS_LOG_KEY", (text) => {
      const key = readVerifierKey(text);
      if (key) return key.publicKey;
      throw new StartupError("OBLIGO_PREVIOUS_LOG_KEY must be a key as GET /log/key gives it: NAME+ID+KEY.");
    }),
  };
}
