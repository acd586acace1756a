import type { DeliveryTopic } from "@/lib/contracts/notification-delivery";
import { linkToNews, type CaseLine, type Item, type News, type Sender } from "./news";

const TYPES: Record<DeliveryTopic, string> = {
  review: "review.pending",
  unresolved: "action.unresolved",
  incident: "incident.raised",
  report: "report.released",
  checkpoint: "log.checkpoint",
  test: "channel.test",
};

// Fields are picked by name, so that one which is added to a card does not leave the server by itself.
function showCase(line: CaseLine): object {
  const { id, kind, summary, operation, target, actor, risk, status, note, rules, approvals, expires_at } =
    line;
  return { id, kind, summary, operation, target, actor, risk, status, note, rules, approvals, expires_at };
}

function contentOf(news: News): object {
  switch (news.topic) {
    case "review":
    case "unresolved":
      return { open: news.open, case: showCase(news.line) };
    case "incident": {
      const { id, kind, operation, target } = news.incident;
      return {
        open: news.open,
        incident: { id, kind, operation, target },
        case: news.line && showCase(news.line),
      };
    }
    case "report": {
      // A webhook is in no report's audience, so it gets no figure.
      const { id, title, definition, release, released, figures } = news.report;
      const limits = [...new Set(figures.flatMap((figure) => figure.limits.map(({ code }) => code)))];
      const { result, audience } = released ?? {};
      return { report: { id, title, definition: definition.name, release, limits, result, audience } };
    }
    case "checkpoint":
      return { checkpoint: news.note };
    case "test":
      return {};
  }
}

/** The payload that Standard Webhooks recommends. `timestamp` is when the thing happened. */
export function webhookMessage(sender: Sender, { stage, news }: Item, timestamp: string): object {
  const data = { account: sender.account, stage, url: linkToNews(sender, news), ...contentOf(news) };
  return { type: TYPES[news.topic], timestamp, data };
}
