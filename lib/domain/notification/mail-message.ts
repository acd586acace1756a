import { shorten } from "../text/phrases";
import type { Wording } from "./word-items";

const SUBJECT_CHARS = 160;

/** Mail programs make links of addresses even in plain text, and only Obligo's own should be one. */
function unlinked(text: string): string {
  return text.replaceAll("://", "[:]//").replace(/\b(www)\./gi, "$1[.]");
}

/** Mail programs decode `=?…?=` in a header, which could bring back any hidden character. */
function undecodable(text: string): string {
  return text.replaceAll("=?", "=\\u003F");
}

/** Plain text only, so nothing in it is markup and nothing remote is loaded. */
export function mailMessage({ headline, account, entries, rest }: Wording): {
  subject: string;
  text: string;
} {
  const [first, second] = entries;
  const subject = `[${account}] ${headline}${first && !second ? `: ${first.title}` : ""}`;
  const paragraphs = [
    // What users wrote is indented, so that none of it can pass for the line with the link.
    ...entries.map(({ label, title, details, url }) =>
      [label, ...[title, ...details].map((line) => `  ${unlinked(line)}`), `Open: ${url}`].join("\n"),
    ),
    ...rest.map(({ text, url }) => `${text}: ${url}`),
    `Sent by Obligo for ${unlinked(account)}. A link only opens a page, and a reply decides nothing.`,
  ];
  return {
    subject: shorten(undecodable(unlinked(subject)), SUBJECT_CHARS),
    text: `${paragraphs.join("\n\n")}\n`,
  };
}
