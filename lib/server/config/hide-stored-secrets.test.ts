import { expect, it } from "vitest";
import { ok } from "@/lib/contracts/result";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { transact } from "../store/change-account";
import { readCard } from "../store/stored-action";
import { hideOlderSecrets, hideStoredSecrets } from "./hide-stored-secrets";

const api = useApi({ sweeper: false });

it("empties the newest headings at once, and the rest of a long history in batches", async () => {
  const before = { operations: { charge: { summary: "Charge {payload.card}" }, note: { summary: "Note" } } };
  const account = await newAccount(api, before);
  for (const [card, operation] of ["charge", "note", "charge", "charge", "charge", "charge"].entries()) {
    const { id } = await account.propose({ operation, target: "o-1", payload: { card: `c${card}` } });
    await api.runtime.prisma.case.update({ where: { id }, data: { createdAt: new Date(2026, 0, 1 + card) } });
  }
  const newestFirst = (where = {}) =>
    api.runtime.prisma.case.findMany({
      where: { accountId: account.id, ...where },
      orderBy: { createdAt: "desc" },
    });
  const headings = async () => (await newestFirst()).map(({ card }) => readCard(card).summary);

  const after = { operations: { ...before.operations, charge: { secret: ["card"] } } };
  const saved = { accountId: account.id, version: 2, before, after };
  const now = new Date();
  await transact(api.runtime, async (tx) => ok(await hideStoredSecrets({ tx, now }, saved, 2)));
  expect(await headings()).toEqual(["charge", "charge", "Charge c3", "Charge c2", "Note", "Charge c0"]);

  expect(await hideOlderSecrets(api.runtime, 2)).toBe(true);
  expect(await headings()).toEqual(["charge", "charge", "charge", "charge", "Note", "Charge c0"]);
  while (await hideOlderSecrets(api.runtime, 2));
  expect(await headings()).toEqual(["charge", "charge", "charge", "charge", "Note", "charge"]);

  const rows = await newestFirst({ operation: "charge" });
  expect(rows.map(({ dueAt }) => dueAt - now)).toEqual([0, 5, 10, 15, 20]);
  expect(await api.runtime.prisma.secretSweep.count()).toBe(0);
});
