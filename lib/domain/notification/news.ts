import type { Incident } from "@/lib/contracts/incident";
import type { DeliveryTopic, Stage } from "@/lib/contracts/notification-delivery";
import type { QueueLine } from "@/lib/contracts/queue";
import type { ReportLine } from "@/lib/contracts/report";

/** A case's line in the queue, in which secret values are masked, and the review rules that match it. */
export type CaseLine = QueueLine & { rules: string[] };

/** What a notification is about, as it stands now. `open` says that it still needs what it needed then. */
export type News = { open: boolean } & (
  | { topic: "review" | "unresolved"; line: CaseLine }
  | { topic: "incident"; incident: Incident; line: CaseLine | null }
  | { topic: "report"; report: ReportLine; handoff: string }
  | { topic: "checkpoint"; note: string }
  | { topic: "test" }
);

export interface Item {
  stage: Stage;
  news: News;
}

/** The account that speaks, and the origin at which its pages are. */
export interface Sender {
  account: string;
  name: string;
  publicUrl: string;
}

export interface PagePlace {
  path: string;
  params?: Record<string, string>;
}

export function pageAbout(topic: DeliveryTopic, id: string): PagePlace {
  switch (topic) {
    case "review":
      return { path: "/review", params: { action: id } };
    case "unresolved":
      return { path: `/operations/actions/${id}` };
    case "incident":
      return { path: `/operations/incidents/${id}` };
    case "report":
      return { path: `/reports/runs/${id}` };
    case "checkpoint":
      return { path: "/audit" };
    case "test":
      return { path: "/settings/notifications" };
  }
}

/** A link holds no token: whoever follows it must sign in, and it only opens a page. */
export function linkTo({ account, publicUrl }: Sender, { path, params }: PagePlace): string {
  return `${publicUrl}${path}?${new URLSearchParams({ account, ...params }).toString()}`;
}

function idOf(news: News): string {
  if (news.topic === "incident") return news.incident.id;
  if (news.topic === "report") return news.report.id;
  return "line" in news ? news.line.id : "";
}

export function linkToNews(sender: Sender, news: News): string {
  return linkTo(sender, pageAbout(news.topic, idOf(news)));
}
