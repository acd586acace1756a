import { StartupError } from "./startup-error";

export type Environment = Record<string, string | undefined>;

/** An empty variable counts as unset. */
export function readVariable<Value>(
  env: Environment,
  name: string,
  parse: (text: string) => Value,
): Value | undefined {
  const text = env[name]?.trim();
  return text ? parse(text) : undefined;
}

export function wholeNumber(name: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new StartupError(
    `${name} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}.`,
  );
}

export function readSwitch(env: Environment, name: string): boolean | undefined {
  return readVariable(env, name, (text) => {
    if (/^(on|true|yes|1)$/i.test(text)) return true;
    if (/^(off|false|no|0)$/i.test(text)) return false;
    throw new StartupError(`${name} must be on or off, not ${JSON.stringify(text)}.`);
  });
}
