import { shorten } from "../text/phrases";
import type { Wording } from "./word-items";

/** Slack refuses a text of more than 3,000 characters. */
const TEXT_CHARS = 3000;

function escapeMarkup(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** In `plain_text` Slack reads no formatting, mention or link. */
function plain(text: string): object {
  return { type: "plain_text", text: shorten(escapeMarkup(text), TEXT_CHARS), emoji: false };
}

/** Only for Obligo's own words. */
function link(url: string, text: string): object {
  return {
    type: "section",
    text: { type: "mrkdwn", text: `*<${escapeMarkup(url)}|${text}>*`, verbatim: true },
  };
}

/** The body for an incoming webhook. Two blocks an entry keep a digest within Slack's 50. */
export function slackMessage({ headline, account, entries, rest }: Wording): object {
  return {
    // Slack reads this one as markup, so it holds nothing that a user wrote.
    text: `Obligo: ${headline}`,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      ...entries.flatMap(({ label, title, details, url }) => [
        link(url, label),
        { type: "section", text: plain([title, ...details].join("\n")) },
      ]),
      ...rest.map(({ text, url }) => link(url, text)),
      { type: "context", elements: [plain(entries.length > 1 ? `${account} · ${headline}` : account)] },
    ],
  };
}
