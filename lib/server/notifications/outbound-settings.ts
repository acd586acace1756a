import type { Environment } from "../runtime/read-variable";

export type OutboundSettings = object;

export function readOutboundSettings(_env: Environment): OutboundSettings {
  return {};
}
