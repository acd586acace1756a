import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { PERIOD_FORMAT } from "@/lib/contracts/period-file";

/** Follows the lines of a period's file as they are written or read, so that neither needs the whole file. */
export class PeriodLines {
  private readonly hash = sha256.create();

  /** Gives the line's bytes, with its line break. */
  add(line: string): Uint8Array {
    const bytes = utf8ToBytes(`${line}\n`);
    this.hash.update(bytes);
    return bytes;
  }

  /** The text of the note that ends the file. No checkpoint begins as it does. */
  statement(): string {
    return `${PERIOD_FORMAT}\nsha256:${bytesToHex(this.hash.digest())}\n`;
  }
}
