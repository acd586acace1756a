// The export of a period as a table: one row for each action, and one column for each allowance.
import type { Authority, PeriodAction, PeriodHead } from "@/lib/contracts/period-file";
import { hashOfLeaf } from "../log/leaf";
import { showHash } from "../log/merkle";
import type { Cell } from "../text/csv";

export type PeriodColumn = [header: string, cell: (action: PeriodAction) => Cell];

const time = (at: string | null): Date | null => (at === null ? null : new Date(at));
const yesOrNo = (truth: boolean): string => (truth ? "yes" : "no");

/** The name is quoted, so that nobody can call themselves something that reads as a further approver. */
function describe({ by, at, roles, groups }: Authority, ...more: (string | false)[]): string {
  const holds = [
    `roles: ${roles?.join(" ") ?? "unknown"}`,
    groups?.length ? `groups: ${groups.join(" ")}` : false,
  ];
  return `${JSON.stringify(by.name)} (${[by.id, ...holds, ...more, at].filter(Boolean).join("; ")})`;
}

function approvers({ approvers: all }: PeriodAction, voided: boolean): string {
  return all
    .filter((each) => each.void === voided)
    .map((each) => describe(each, each.grant !== null && `by grant ${each.grant}`, each.passkey && "passkey"))
    .join("\n");
}

function amountColumn(id: string): PeriodColumn {
  return [
    `amount: ${id}`,
    ({ amounts }) => {
      const draw = amounts.find(({ allowance }) => allowance === id);
      return draw ? { decimal: draw.amount } : null;
    },
  ];
}

/** A cell cannot hold every proof, so a row has that of the action's last event. */
function proofColumns(checkpoint: string): PeriodColumn[] {
  const ofLast =
    (cell: (entry: PeriodAction["entries"][number]) => Cell) =>
    ({ entries }: PeriodAction): Cell => {
      const last = entries.findLast(({ leaf }) => leaf.kind === "case-event");
      return last ? cell(last) : null;
    };
  return [
    ["last_entry", ofLast(({ index }) => index)],
    ["last_entry_hash", ofLast(({ leaf }) => showHash(hashOfLeaf(leaf)))],
    ["last_entry_proof", ofLast(({ proof }) => proof.join(" "))],
    ["checkpoint", () => checkpoint],
  ];
}

export function periodColumns({ checkpoint }: PeriodHead, allowances: readonly string[]): PeriodColumn[] {
  return [
    ["id", ({ id }) => id],
    ["proposed_at", ({ proposed_at }) => time(proposed_at)],
    ["actor", ({ actor }) => actor],
    ["operation", ({ operation }) => operation],
    ["target", ({ target }) => target],
    ...allowances.map(amountColumn),
    ["given_back", ({ amounts: [first] }) => (first ? yesOrNo(first.given_back) : null)],
    ["config_version", ({ config_version }) => config_version],
    ["rules", ({ rules }) => rules.join(" ")],
    ["approvers", (action) => approvers(action, false)],
    ["voided_approvals", (action) => approvers(action, true)],
    [
      "waivers",
      ({ waivers }) => waivers.map((each) => describe(each, `waived ${each.obligation}`)).join("\n"),
    ],
    ["started_at", ({ started_at }) => time(started_at)],
    ["status", ({ outcome }) => outcome.status],
    ["settled_by", ({ outcome }) => outcome.settled_by],
    ["outcome_by", ({ outcome }) => outcome.by.name],
    ["outcome_at", ({ outcome }) => time(outcome.at)],
    ["erased", ({ erased }) => yesOrNo(erased)],
    ...proofColumns(checkpoint),
  ];
}
