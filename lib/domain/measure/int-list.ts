/** Whole numbers from 0 to 2³² − 1 by position, in four bytes each. A position that was never set holds 0. */
export class IntList {
  private items = new Uint32Array(64);

  get(at: number): number {
    return this.items[at] ?? 0;
  }

  set(at: number, value: number): void {
    if (at >= this.items.length) {
      const larger = new Uint32Array(at * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[at] = value;
  }
}
