import { type ParsedTokenInfo, Tokenizer, TokenType } from "@streamparser/json";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { fileProblem, quoted, Unreadable } from "@/lib/domain/table/problem";
import type { Written } from "@/lib/domain/table/written";
import { counted, sentence } from "@/lib/domain/text/phrases";

export type JsonValue = Written | JsonValue[] | Map<string, JsonValue>;

export interface JsonRecord {
  /** The path of the array that holds it: "" for an array at the top, and null for a value at the top. */
  member: string | null;
  value: JsonValue;
}

interface Frame {
  value: JsonValue[] | Map<string, JsonValue>;
  key: string;
  /** Set for an array whose elements are handed on, not kept. */
  member?: string;
}

type Expected = "value" | "value or end" | "key" | "key or end" | "colon" | "comma or end";

/** Keeps the digits of each number, which a double would round. */
class DigitTokenizer extends Tokenizer {
  digits = "";

  protected override parseNumber(digits: string): number {
    this.digits = digits;
    return 0;
  }
}

/** Builds one record at a time from JSON that arrives in pieces. */
export class JsonWalker {
  readonly records: JsonRecord[] = [];
  private readonly tokenizer = new DigitTokenizer({ separator: "" });
  private readonly stack: Frame[] = [];
  private expected: Expected = "value";
  private line = 1;
  private charsInRecord = 0;

  /** The records of JSON Lines are the values at the top; those of JSON, the elements of its outermost arrays. */
  constructor(private readonly format: "json" | "jsonl") {
    this.tokenizer.onToken = (token) => this.take(token);
    this.tokenizer.onError = (error) => {
      if (error instanceof Unreadable) throw error;
      const [, character] = /^Unexpected "(.)"/s.exec(error.message) ?? [];
      throw this.fault(
        character
          ? `is not valid JSON: ${quoted(character)} is out of place`
          : "ends in the middle of a value",
      );
    };
  }

  /** Line by line, so that a fault can name its line. */
  write(piece: string): void {
    for (let start = 0; start < piece.length;) {
      const end = piece.indexOf("\n", start) + 1 || piece.length;
      this.charsInRecord += end - start;
      this.tokenizer.write(piece.slice(start, end));
      if (this.charsInRecord > REPORT_LIMITS.rowChars) {
        throw this.fault(`is in a record of more than ${counted(REPORT_LIMITS.rowChars, "character")}`);
      }
      if (piece[end - 1] === "\n") this.line++;
      start = end;
    }
  }

  end(): void {
    if (!this.tokenizer.isEnded) this.tokenizer.end();
    if (this.stack.length > 0) throw this.fault("ends before the JSON does. Was the file cut short?");
  }

  private fault(predicate: string): Unreadable {
    return new Unreadable(fileProblem(sentence(`Line ${this.line} ${predicate}`)));
  }

  private take({ token, value }: ParsedTokenInfo): void {
    const { expected } = this;
    const frame = this.stack.at(-1);
    const inObject = frame?.value instanceof Map;
    if (token === TokenType.SEPARATOR) return;

    if (
      token === (inObject ? TokenType.RIGHT_BRACE : TokenType.RIGHT_BRACKET) &&
      frame &&
      expected.endsWith("end")
    ) {
      this.stack.pop();
      this.place(frame.value);
    } else if (token === TokenType.COMMA && expected === "comma or end")
      this.expected = inObject ? "key" : "value";
    else if (token === TokenType.COLON && expected === "colon") this.expected = "value";
    else if (token === TokenType.STRING && frame && expected.startsWith("key")) {
      frame.key = String(value);
      this.expected = "colon";
    } else if (!expected.startsWith("value") || !this.startValue(token, value)) {
      throw this.fault(
        `is not valid JSON: ${quoted(token === TokenType.NUMBER ? this.tokenizer.digits : String(value))} is out of place`,
      );
    }
  }

  private startValue(token: TokenType, value: ParsedTokenInfo["value"]): boolean {
    if (token === TokenType.LEFT_BRACE) this.enter({ value: new Map(), key: "" }, "key or end");
    else if (token === TokenType.LEFT_BRACKET) {
      const isOutermost = this.format === "json" && this.stack.every((frame) => frame.value instanceof Map);
      const member = isOutermost ? this.stack.map(({ key }) => key).join(".") : undefined;
      this.enter({ value: [], key: "", member }, "value or end");
    } else if (token === TokenType.NUMBER) this.place({ number: this.tokenizer.digits });
    else if (token === TokenType.STRING || typeof value !== "string") this.place(String(value ?? ""));
    else return false;
    return true;
  }

  private enter(frame: Frame, expected: Expected): void {
    if (this.stack.push(frame) > REPORT_LIMITS.jsonDepth)
      throw this.fault(`nests deeper than ${REPORT_LIMITS.jsonDepth} levels`);
    this.expected = expected;
  }

  private place(value: JsonValue): void {
    const frame = this.stack.at(-1);
    this.expected = frame ? "comma or end" : "value";
    if (!frame || frame.member !== undefined) {
      this.records.push({ member: frame?.member ?? null, value });
      this.charsInRecord = 0;
    } else if (Array.isArray(frame.value)) frame.value.push(value);
    else if (frame.value.has(frame.key))
      throw this.fault(`repeats the key ${quoted(frame.key)} in one object`);
    else frame.value.set(frame.key, value);
  }
}
