import type { Environment } from "../runtime/read-variable";

export type SignInSettings = object;

export function readSignInSettings(_env: Environment): SignInSettings {
  return {};
}
