import type pg from "pg";
import { MAX_BACKLOG, readBacklogs, type BacklogKind } from "../read-backlogs";
import { failure, faultsOr, fine, warning, type Finding } from "./finding";

interface Concern {
  noun: string;
  /** How long the oldest may have waited before it is worth a word. */
  afterSeconds: number;
  remedy: string;
}

const RUN_OBLIGO = "Check that Obligo is running, and look in its log for a chore that fails.";
const SEE_DELIVERIES = "Have an admin look under Settings, Notifications.";
const WORK_THE_DESK = "Have an operator look under Operations.";

/** Reviews are none: they wait by design, and expire by themselves. */
const CONCERNS: Record<BacklogKind, Concern | null> = {
  overdue_timers: { noun: "Overdue timers", afterSeconds: 60, remedy: RUN_OBLIGO },
  open_reviews: null,
  unresolved_actions: { noun: "Unresolved actions", afterSeconds: 86_400, remedy: WORK_THE_DESK },
  open_incidents: { noun: "Open incidents", afterSeconds: 86_400, remedy: WORK_THE_DESK },
  unsealed_events: { noun: "Unsealed events", afterSeconds: 60, remedy: RUN_OBLIGO },
  due_notifications: { noun: "Notifications that are due", afterSeconds: 60, remedy: RUN_OBLIGO },
  pending_deliveries: { noun: "Deliveries that are pending", afterSeconds: 3600, remedy: SEE_DELIVERIES },
  failing_channels: { noun: "Channels that are failing", afterSeconds: 0, remedy: SEE_DELIVERIES },
};

export async function checkBacklogs(client: pg.Client): Promise<Finding[]> {
  const faults = (await readBacklogs(client)).map(({ kind, count, oldestSeconds }) => {
    const concern = CONCERNS[kind];
    if (!concern || oldestSeconds <= concern.afterSeconds) return false;
    const since = new Date(Date.now() - oldestSeconds * 1000).toISOString();
    const many = count < MAX_BACKLOG ? count : `${count}+`;
    return warning("backlogs", `${concern.noun}: ${many}, the oldest since ${since}.`, concern.remedy);
  });
  return faultsOr(fine("backlogs", "Nothing has waited too long."), faults);
}

/** What the sealer has found. Reading a whole log is the work of `obligo verify`. */
export async function checkLogs(client: pg.Client): Promise<Finding[]> {
  const { rows } = await client.query<{ account: string; fault: string }>(
    "SELECT account_id AS account, fault FROM logs WHERE fault IS NOT NULL ORDER BY 1",
  );
  return faultsOr(
    fine("log", "The sealer reports no fault."),
    rows.map(({ account, fault }) =>
      failure(
        "log",
        `The log of ${account} is not being sealed: ${fault}`,
        "Sealing resumes once that is mended: see Sealing in docs/log.md.",
      ),
    ),
  );
}
