import type { Environment } from "../runtime/read-variable";

export type OperationSettings = object;

export function readOperationSettings(_env: Environment): OperationSettings {
  return {};
}
