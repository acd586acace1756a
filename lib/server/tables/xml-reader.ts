import { SaxesParser } from "saxes";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { damagedWorkbook } from "./zip-archive";

export type Attributes = Record<string, string | undefined>;

export interface XmlHandlers {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what the element holds, if it holds no other element. */
  close?(name: string, text: string): void;
}

const MAX_DEPTH = 100;

/** A streaming parser for the parts of a workbook. Names come without their prefix, which writers choose freely. */
export function xmlReader(handlers: XmlHandlers): { write(piece: string): void; end(): void } {
  const parser = new SaxesParser({ xmlns: false, position: false });
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let [text, depth, charsSinceTag] = ["", 0, 0];

  parser.on("error", (error) => {
    throw damagedWorkbook(error.message.slice(0, 100));
  });
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw damagedWorkbook("its elements nest too deep");
    text = "";
    charsSinceTag = 0;
    handlers.open?.(local(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    handlers.close?.(local(name), text);
  });

  return {
    write(piece) {
      charsSinceTag += piece.length;
      parser.write(piece);
      if (charsSinceTag > REPORT_LIMITS.rowChars) throw damagedWorkbook("a cell is longer than Excel allows");
    },
    end: () => void parser.close(),
  };
}

/** Collects a string from its runs, without the phonetic guides that Japanese workbooks add. */
export class RichText {
  private text = "";
  private isPhonetic = false;

  open(name: string): void {
    if (name === "rPh") this.isPhonetic = true;
  }

  close(name: string, text: string): void {
    if (name === "rPh") this.isPhonetic = false;
    else if (name === "t" && !this.isPhonetic) this.text += text;
    if (this.text.length > REPORT_LIMITS.rowChars)
      throw damagedWorkbook("a cell is longer than Excel allows");
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text.replace(/_x([0-9A-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  }
}
