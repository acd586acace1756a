import { IntList } from "./int-list";

const PAGE_BITS = 16;
const PAGE_BYTES = 1 << PAGE_BITS;
/** Precedes the two bytes of a character that does not fit in one. */
const WIDE = 0xfe;
const END = 0xff;
const NO_PAGE = new Uint8Array(0);

/**
 * Numbers distinct texts from 0, in the order in which they come. A Map would do for small tables, but it
 * stops at 2²⁴ entries, takes several times the memory, and keeps alive the chunk that a key was sliced from.
 */
export class TextIndex {
  size = 0;
  /** Open addressing, in pairs: a text's hash, then its number plus 1. An empty slot has 0. */
  private slots = new Int32Array(2 * 64);
  private readonly addresses = new IntList();
  private readonly pages: Uint8Array[] = [];
  private used = PAGE_BYTES;
  private readonly seed: number;

  /** Seeded with the digest of the file that the texts come from, nobody can write one whose keys all collide. */
  constructor(seed: string) {
    this.seed = hashOf(seed, 0);
  }

  /** -1 if it was never added. */
  find(text: string): number {
    return this.idIn(this.slotOf(text, hashOf(text, this.seed)));
  }

  add(text: string): number {
    const hash = hashOf(text, this.seed);
    const slot = this.slotOf(text, hash);
    if (this.idIn(slot) !== -1) return this.idIn(slot);

    this.addresses.set(this.size, this.store(text));
    this.slots[slot] = hash;
    this.slots[slot + 1] = ++this.size;
    if (this.size * 3 > this.slots.length) this.grow();
    return this.size - 1;
  }

  private idIn(slot: number): number {
    return (this.slots[slot + 1] ?? 0) - 1;
  }

  /** Where the text is, or else where it would go. */
  private slotOf(text: string, hash: number): number {
    const mask = this.slots.length - 1;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const id = this.idIn(slot);
      if (id === -1 || (this.slots[slot] === hash && this.holds(id, text))) return slot;
    }
  }

  private holds(id: number, text: string): boolean {
    const address = this.addresses.get(id);
    const page = this.pages[address >>> PAGE_BITS] ?? NO_PAGE;
    let at = address & (PAGE_BYTES - 1);
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      const same =
        code < WIDE
          ? page[at++] === code
          : page[at++] === WIDE && page[at++] === code >> 8 && page[at++] === (code & 0xff);
      if (!same) return false;
    }
    return page[at] === END;
  }

  private store(text: string): number {
    let bytes = text.length + 1;
    for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) >= WIDE) bytes += 2;
    if (this.used + bytes > PAGE_BYTES) {
      this.pages.push(new Uint8Array(Math.max(bytes, PAGE_BYTES)));
      this.used = 0;
    }
    const last = this.pages.length - 1;
    const page = this.pages[last] ?? NO_PAGE;
    const address = last * PAGE_BYTES + this.used;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= WIDE) {
        page[this.used++] = WIDE;
        page[this.used++] = code >> 8;
      }
      page[this.used++] = code;
    }
    page[this.used++] = END;
    return address;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    const mask = this.slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const hash = old[from] ?? 0;
      let slot = (hash << 1) & mask;
      while (this.slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      this.slots[slot] = hash;
      this.slots[slot + 1] = old[from + 1] ?? 0;
    }
  }
}

function hashOf(text: string, seed: number): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1) + 1;
    hash ^= hash >>> 15;
  }
  return hash;
}
