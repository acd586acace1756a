// Materials, and what is read in their sentences.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { findDates } from "@/lib/domain/grounding/dates";
import { findQuote, fold } from "@/lib/domain/grounding/find-quote";
import { possibleNames } from "@/lib/domain/grounding/mentions";
import { findNumerals } from "@/lib/domain/grounding/numerals";
import { compileRules } from "@/lib/domain/wording/phrases";
import { builtInWording, tryWording } from "@/lib/domain/wording/read-wording";
import { htmlText } from "@/lib/server/materials/html-text";
import { readFile } from "@/lib/server/materials/read-file";
import { breakBytes } from "../break-text";
import { isValue, mutated, ofText, type Target } from "./target";

const NOW = Date.UTC(2030, 0, 15);
const HTML =
  '<html><style>/* c */ .x, #y { display: none } @media print { p { color: #fff } }</style><p class="x">No</p>' +
  '<table><tr><td>100<sup>1</sup></td><td style="font-size:0">200</td></tr></table><div class="gmail_quote">' +
  '<blockquote><ol start="3" type="i"><li><s>Old</s> &euro;5&#x20;</li></ol><ol type="a" start="2"><li>a</ol></blockquote></div><pre>a\n b</pre></html>';
const MULTIPART = `From a@example.com Mon Jan  7 10:00:00 2030
From: =?iso-8859-1?Q?J=F8?= <jo@example.com>
To: Team: a@example.com, "B, C" <b@example.com>;
Date: Mon, 7 Jan 2030 10:00:00 +0100 (CET)
Subject: =?utf-8?B?UmU6IMOp?=
Content-Type: multipart/mixed; boundary="b"

--b
Content-Type: text/html; charset=windows-1252
Content-Transfer-Encoding: quoted-printable

<p>We will ship for =805.=
</p>
--b
Content-Type: application/pdf; name*=utf-8''a%20b.pdf
Content-Transfer-Encoding: base64

JVBERi0=
--b--
`;
const MAILS = [MULTIPART, readFileSync("examples/supplier/offer.eml", "utf8")];
const PASSAGES = [
  "If the steel comes:\n- we will deliver 1,200 panes by 31 October 2030;\n- Dr. Lund may send twenty-one more in Q3 2030.",
  "We cannot promise 2.5k or 1 000,50 before next Friday, 01/02/2031 or 3-5 May.\n\nOn Monday Jo wrote:\n> “Two dozen” in 3 weeks, 10 years ago.",
];
const RULES = compileRules(builtInWording().document);

async function readsAsText(bytes: Buffer): Promise<boolean> {
  const read = await readFile(bytes, undefined);
  if (!read.ok) return isValue(read);
  const { text, sentAt } = read.value;
  // What is kept must fit a column, and a reply.
  deepStrictEqual([text.isWellFormed(), /^\d{4}-/.test(new Date(sentAt ?? 0).toISOString())], [true, true]);
  return true;
}

export const MAIL_TARGETS: Record<string, Target> = {
  mail: {
    inputs: 40,
    next(chance) {
      const input = chance.percent(80)
        ? Buffer.from(mutated(chance, MAILS))
        : breakBytes(chance, Buffer.from(MULTIPART));
      return { input, read: () => readsAsText(input) };
    },
  },
  "HTML of mail": ofText(30, [HTML], (html) => isValue(htmlText(html))),
  "numbers, dates and names in quotes": ofText(30, PASSAGES, (text, chance) => {
    const whole = { start: 0, end: text.length };
    const [dates, numerals] = [findDates(text, whole, NOW), findNumerals(text, whole)];
    const quoted = findQuote(fold(text), chance.among(text.match(/\S+ \S+/g) ?? []) ?? "a");
    const spans = [...dates, ...numerals, ...quoted, ...quoted.flatMap((span) => possibleNames(text, span))];
    deepStrictEqual(
      spans.filter(({ start, end }) => !(0 <= start && start <= end && end <= text.length)),
      [],
    );
    const days = dates.flatMap(({ readings }) => readings.flatMap(({ from, to }) => [from, to]));
    deepStrictEqual(
      days.filter((day) => !/^\d{4}-\d\d-\d\d$/.test(day)),
      [],
    );
    return dates.length + numerals.length > 0;
  }),
  wording: ofText(15, PASSAGES, (text) => isValue(tryWording(RULES, text, NOW))),
};
