import type { DeliveryTopic, Stage } from "@/lib/contracts/notification-delivery";
import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import { instantText } from "../measure/source-limits";
import { describeAudience } from "../report/audience";
import { escapeHidden } from "../text/hidden-characters";
import { counted, listed, shorten } from "../text/phrases";
import { linkTo, linkToNews, type Item, type News, type PagePlace, type Sender } from "./news";

const TITLE_CHARS = 200;

interface Entry {
  /** Obligo's own words. */
  label: string;
  /** These hold what people and agents wrote. Each is one line, with no hidden character. */
  title: string;
  details: string[];
  url: string;
}

/** One message for people, whatever carries it. */
export interface Wording {
  /** Obligo's own words. */
  headline: string;
  account: string;
  entries: Entry[];
  /** What a digest has no room for. */
  rest: { text: string; url: string }[];
}

const TOPICS: Record<DeliveryTopic, { label: string; noun: string; list: PagePlace }> = {
  review: { label: "Needs review", noun: "pending review", list: { path: "/review" } },
  unresolved: { label: "Outcome unknown", noun: "unresolved action", list: { path: "/operations" } },
  incident: { label: "Incident", noun: "incident", list: { path: "/operations" } },
  report: { label: "Report released", noun: "released report", list: { path: "/reports" } },
  checkpoint: { label: "Checkpoint", noun: "checkpoint", list: { path: "/audit" } },
  test: { label: "Test", noun: "test message", list: { path: "/settings/notifications" } },
};

const STAGES: Record<Stage, string> = { first: "", reminder: "Reminder · ", escalation: "Escalated · " };

/** A line break would let a writer forge a line of Obligo's. */
function oneLine(text: string): string {
  return escapeHidden(text.replace(/\r?\n/g, "\\n").replaceAll("\t", " "));
}

function describe(news: News, withFigures: boolean): [title: string, ...details: string[]] {
  switch (news.topic) {
    case "review": {
      const { summary, actor, risk, note, expires_at } = news.line;
      const expiry = `Expires ${instantText(Date.parse(expires_at))}`;
      return [summary, `From ${actor} · ${note}`, risk === "high" ? `High risk · ${expiry}` : expiry];
    }
    case "unresolved":
      return [news.line.summary, `${news.line.actor} started it, and nobody knows whether it took effect.`];
    case "incident": {
      const { kind, operation, target } = news.incident;
      const title = news.line?.summary ?? (target === "" ? operation : `${operation} on ${target}`);
      return [title, `Kind: ${kind.replace("-", " ")}`];
    }
    case "report": {
      const { title, released, stale } = news.report;
      const by = released ? [`By ${released.by.name}, to ${describeAudience(released.audience)}`] : [];
      const limited = released?.limited ? ["Released with limits: not every figure is complete."] : [];
      const state = stale ? ["It has since gone stale."] : [];
      return [title, ...by, ...limited, ...(withFigures ? [news.handoff] : state)];
    }
    case "checkpoint":
      return [news.note];
    case "test":
      return ["This channel works", "An admin sent this from Settings. There is nothing to do."];
  }
}

function countTopics(items: Item[]): { topic: DeliveryTopic; count: number }[] {
  const topics = items.map(({ news }) => news.topic);
  return [...new Set(topics)].map((topic) => ({
    topic,
    count: topics.filter((each) => each === topic).length,
  }));
}

const URGENCY: Stage[] = ["escalation", "reminder", "first"];

/** Most urgent first. A case that has come up at several stages is told once. */
function inOrder(sender: Sender, items: Item[]): Item[] {
  const byLink = new Map<string, Item>();
  for (const item of URGENCY.flatMap((stage) => items.filter((each) => each.stage === stage))) {
    const link = linkToNews(sender, item.news);
    if (!byLink.has(link)) byLink.set(link, item);
  }
  return [...byLink.values()];
}

/** `withFigures` is only for a receiver who is in the audience of every report among the items. */
export function wordItems(sender: Sender, items: Item[], withFigures: boolean): Wording {
  const ordered = inOrder(sender, items);
  const entries = ordered.slice(0, NOTIFICATION_LIMITS.digestListed).map(({ stage, news }) => {
    const [title, ...details] = describe(news, withFigures);
    return {
      label: STAGES[stage] + TOPICS[news.topic].label,
      title: oneLine(shorten(title, TITLE_CHARS)),
      details: details.map(oneLine),
      url: linkToNews(sender, news),
    };
  });
  const counts = countTopics(ordered).map(({ topic, count }) => counted(count, TOPICS[topic].noun));
  return {
    headline: entries.length === 1 && entries[0] ? entries[0].label : listed(counts),
    account: oneLine(sender.name),
    entries,
    rest: countTopics(ordered.slice(entries.length)).map(({ topic, count }) => ({
      text: `And ${counted(count, `more ${TOPICS[topic].noun}`)}`,
      url: linkTo(sender, TOPICS[topic].list),
    })),
  };
}
