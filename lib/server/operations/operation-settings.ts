import { readVariable, wholeNumber, type Environment } from "../runtime/read-variable";
import { StartupError } from "../runtime/startup-error";

const DEFAULT_KEY_RATE = 10_000;
const MAX_KEY_RATE = 1_000_000;
const MAX_STOP_DELAY_SECONDS = 300;

export interface OperationSettings {
  /** Without one, nothing is measured. */
  metricsToken: string | undefined;
  /** Requests a second for each key. 0 is no limit. */
  keyRate: number;
  /** How long a stopping process goes on serving while its health says that it is not ready. */
  stopDelayMs: number;
}

function metricsToken(text: string): string {
  if (/^[!-~]{16,}$/.test(text)) return text;
  throw new StartupError(
    "OBLIGO_METRICS_TOKEN needs at least 16 ASCII characters and no spaces. Make one with: openssl rand -hex 32",
  );
}

export function readOperationSettings(env: Environment): OperationSettings {
  const upTo = (name: string, max: number): number | undefined =>
    readVariable(env, name, (text) => wholeNumber(name, text, 0, max));
  return {
    metricsToken: readVariable(env, "OBLIGO_METRICS_TOKEN", metricsToken),
    keyRate: upTo("OBLIGO_KEY_RATE_LIMIT", MAX_KEY_RATE) ?? DEFAULT_KEY_RATE,
    stopDelayMs: (upTo("OBLIGO_STOP_DELAY_SECONDS", MAX_STOP_DELAY_SECONDS) ?? 0) * 1000,
  };
}
