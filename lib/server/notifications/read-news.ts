import type { Topic } from "@/lib/contracts/notification-route";
import type { CaseLine, News } from "@/lib/domain/notification/news";
import { handoffOf } from "@/lib/domain/report/views/next-step";
import type { Transaction } from "../store/database";
import { readCard } from "../store/stored-action";
import { readIncident } from "../store/stored-effects";
import { readLine, readReport } from "../store/stored-report";
import { readStatementLine } from "../store/stored-statement";

/** A row of the outbox or of the deliveries. */
export interface Occasion {
  topic: string;
  about: string;
  since: Date;
}

interface CaseRow {
  id: string;
  kind: string;
  card: string;
  run_id: string | null;
  review_rules: string[];
  status_at: Date;
  /** What it needs a person for now, if anything. */
  needs: Topic | null;
  schema_version: number;
  report_state: string | null;
}

/** An erased case has no state, and so is not found. */
function readCases(db: Transaction, account: string, ids: string[]): Promise<CaseRow[]> {
  return db.$queryRaw<CaseRow[]>`
    SELECT c.id, c.kind, c.card, c.run_id, c.review_rules, c.status_at, s.schema_version,
      CASE WHEN c.kind = 'report' THEN s.state END AS report_state,
      CASE WHEN c.status = 'unresolved' THEN 'unresolved'
        WHEN c.status = 'needs-review' AND wants_person(c.wanted) AND c.expires_at > now() THEN 'review' END AS needs
    FROM cases c JOIN case_states s ON s.case_id = c.id
    WHERE c.account_id = ${account} AND c.id = ANY (${ids}::text[])`;
}

function lineOf({ kind, card, run_id, review_rules: rules }: CaseRow): CaseLine {
  return kind === "statement"
    ? { ...readStatementLine(card), rules }
    : { ...readCard(card), kind: "action", run_id, rules };
}

function newsOfCase(row: CaseRow, { topic, since }: Occasion): News {
  if (row.report_state !== null) {
    const handoff = handoffOf(readReport({ schema_version: row.schema_version, state: row.report_state }));
    return { topic: "report", open: true, report: readLine(row.card), handoff };
  }
  const open = row.needs === topic && row.status_at.getTime() === since.getTime();
  return { topic: topic === "review" ? topic : "unresolved", open, line: lineOf(row) };
}

/** Reads what occasions are about, as it stands now. What has been erased has no news. */
export async function readNews(
  db: Transaction,
  account: string,
  occasions: Occasion[],
): Promise<(occasion: Occasion) => News | undefined> {
  const ids = occasions.map(({ about }) => about);
  const incidents = occasions.some(({ topic }) => topic === "incident")
    ? await db.incident.findMany({ where: { accountId: account, id: { in: ids }, body: { not: "" } } })
    : [];
  const rows = await readCases(db, account, [...ids, ...incidents.flatMap(({ caseId }) => caseId ?? [])]);
  const cases = new Map(rows.map((row) => [row.id, row]));

  return (occasion) => {
    if (occasion.topic === "test") return { topic: "test", open: true };
    if (occasion.topic === "checkpoint") return { topic: "checkpoint", open: true, note: occasion.about };
    const incident = incidents.find(({ id }) => id === occasion.about);
    const row = cases.get(incident?.caseId ?? occasion.about);
    if (!incident) return row && newsOfCase(row, occasion);
    return {
      topic: "incident",
      open: !incident.closedAt,
      incident: readIncident(incident),
      line: row ? lineOf(row) : null,
    };
  };
}
