/**
 * What is wrong with one field of a definition. It is thrown from deep in an expression,
 * and becomes a value again in `planReport`.
 */
export class DefinitionFault extends Error {
  readonly path: PropertyKey[];

  constructor(message: string, path: PropertyKey[] = []) {
    super(message);
    this.path = path;
  }
}

/** Runs a check, and places any fault that it finds under `step`. */
export function inField<Value>(step: PropertyKey, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    if (error instanceof DefinitionFault) error.path.unshift(step);
    throw error;
  }
}
