// Rewrites a mail's tree, so that its text keeps what the markup said: what was unseen, and whose words are whose.
import type { DomNode } from "html-to-text";
import {
  attribute,
  classesOf,
  isHidden,
  lookOf,
  PLAIN,
  readSheet,
  styleOf,
  type Look,
  type Style,
} from "./html-style";

/** Left in place of the words, so that the rest of their sentence does not read as if it were whole. */
const HIDDEN = " [hidden text] ";
const STRUCK = " [struck out] ";

/** Where Gmail, Thunderbird, Yahoo and Proton Mail put an earlier message. */
const QUOTE_CLASSES = ["gmail_quote", "moz-forward-container", "yahoo_quoted", "protonmail_quote"];
/** Outlook wraps nothing. It draws a line, below which all is the earlier message, headed in the user's language. */
const OUTLOOK_IDS = /^(?:x_)*(?:divRplyFwdMsg|mail-editor-reference-message-container|OLK_SRC_BODY_SECTION)$/;
const OUTLOOK_RULE = /^solid #(?:e1e1e1|b5c4df) 1\.0pt$/;
const EARLIER_MAIL = "-----Original Message-----";
const MOST_INDENTS = 8;
const LAST_ROMAN = 3999;

const text = (data: string): DomNode => ({ type: "text", data, children: [] });
const isElement = ({ type }: DomNode): boolean => type === "tag";
const hasWords = (node: DomNode): boolean =>
  isElement(node)
    ? node.children.some(hasWords)
    : node.type === "text" && /[^\s\p{Cf}\p{M}]/u.test(node.data ?? "");

export function isDeeperThan(node: DomNode, depth: number): boolean {
  return depth < 0 || node.children.some((child) => isElement(child) && isDeeperThan(child, depth - 1));
}

function cssOf(node: DomNode): string {
  if (node.type === "style") return node.children.map(({ data }) => data).join("");
  return isElement(node) ? node.children.map(cssOf).join("") : "";
}

function markEarlierMail(node: DomNode, style: Style): void {
  const wraps = classesOf(node).some((name) => QUOTE_CLASSES.includes(name));
  // With a blockquote in it, what stands beside that is the sender's answer.
  if (wraps && !node.children.some(({ name }) => name === "blockquote")) node.name = "blockquote";
  if (OUTLOOK_IDS.test(attribute(node, "id") ?? "") || OUTLOOK_RULE.test(style.get("border-top") ?? ""))
    node.children.unshift({ type: "tag", name: "p", attribs: {}, children: [text(EARLIER_MAIL)] });
}

/** A row is one line, with a bar between its cells, lest 100 and 200 be read as one number. */
function separateCells(row: DomNode): void {
  for (const [index, cell] of row.children.filter(isElement).filter(hasWords).entries()) {
    const [only, other] = cell.children.filter(hasWords);
    if (only && !other && (only.name === "p" || only.name === "div")) only.name = "span";
    if (index > 0) cell.children.unshift(text(" | "));
  }
}

/** html-to-text throws on a number that has no Roman numeral or letter, so such a list is numbered plainly. */
function keepCountable(list: DomNode): void {
  const start = attribute(list, "start") ?? "1";
  const isCountable = /^[1-9]\d*$/.test(start) && Number(start) + list.children.length <= LAST_ROMAN;
  if (!isCountable) list.attribs = /^-?\d{1,9}$/.test(start) ? { start } : {};
}

/** Each level is written out again by the one round it, so the work would grow with the square of their number. */
function flatten(node: DomNode, names: readonly string[], levels = MOST_INDENTS): void {
  const indents = names.includes(node.name ?? "");
  if (indents && levels <= 0) node.name = "div";
  for (const child of node.children.filter(isElement)) flatten(child, names, levels - Number(indents));
}

export function markUp(tree: DomNode): void {
  const sheet = readSheet(cssOf(tree));
  let lastMark: string | undefined;

  function markWords(node: DomNode, look: Look): void {
    const mark = isHidden(look) ? HIDDEN : look.struck ? STRUCK : undefined;
    if (mark !== undefined) node.data = mark === lastMark ? " " : mark;
    lastMark = mark;
  }

  function visit(node: DomNode, outer: Look): void {
    const style = styleOf(node, sheet);
    const look = lookOf(node, style, outer);
    for (const child of node.children) {
      if (isElement(child)) visit(child, look);
      else if (hasWords(child)) markWords(child, look);
    }
    markEarlierMail(node, style);
    if (node.name === "tr") separateCells(node);
    if (node.name === "ol") keepCountable(node);
    // A footnote's number is no further digit of the price before it.
    if (node.name === "sup" && /^\d/.test(node.children[0]?.data ?? "")) node.children.unshift(text("^"));
  }
  visit(tree, PLAIN);
  flatten(tree, ["blockquote"]);
  flatten(tree, ["ul", "ol", "li"]);
}
