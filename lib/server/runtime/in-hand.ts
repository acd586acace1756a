/** Work that uses the database, and so must end before that is closed. A request's work outlives a client that hangs up. */
export class InHand {
  readonly #work = new Set<Promise<unknown>>();

  async during<Value>(work: Promise<Value>): Promise<Value> {
    this.#work.add(work);
    try {
      return await work;
    } finally {
      this.#work.delete(work);
    }
  }

  async finished(): Promise<void> {
    await Promise.allSettled(this.#work);
  }
}
