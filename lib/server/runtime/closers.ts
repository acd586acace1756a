type Close = () => unknown;

/** Closes what was opened, last first. One failure does not keep the rest open. */
export class Closers {
  readonly #stack: Close[] = [];

  add(close: Close): void {
    this.#stack.push(close);
  }

  async closeAll(): Promise<void> {
    const close = this.#stack.pop();
    if (!close) return;
    try {
      await close();
    } finally {
      await this.closeAll();
    }
  }
}
