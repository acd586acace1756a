import { expect, it, vi } from "vitest";
import { useApi } from "@/test/api";
import { gate, observedAccount, until } from "@/test/running-observer";

const api = useApi();
const PASS = { status: "pass", reason: "Nothing found." };
const screen = ({ obligations }) => obligations.find(({ id }) => id === "check:screen");

it.each([
  ["throws", () => Promise.reject(new Error("down"))],
  ["hangs", () => new Promise(() => {})],
  ["returns true", () => true],
  ["returns no status", () => ({ reason: "Fine." })],
])("a judge that %s gives no pass, and is asked again", async (_, fault) => {
  const { run, propose, account, reaches, errors } = await observedAccount(api);
  const judgeCheck = vi.fn(fault);
  run({ judgeCheck, timeoutMs: 50 });
  const action = await propose("screened");
  await until(() => errors.length > 1);
  expect(errors[0].work).toEqual({ kind: "check", actionId: action.id, check: "screen" });
  expect(screen(await account.read(action)).status).toBe("unknown");

  judgeCheck.mockImplementation(() => ({ ...PASS, evidenceVersion: "list-3" }));
  expect(screen(await reaches(action, "authorized")).evidence_version).toBe("list-3");
});

it("never passes a revision on a verdict about the one before", async () => {
  const { run, propose, account, proxy, errors } = await observedAccount(api);
  const slow = gate();
  const judgeCheck = vi.fn((_, { revision }) =>
    revision === 1 ? slow.opened : { status: "fail", reason: "Too much." },
  );
  const observer = run({ judgeCheck, concurrency: 1 });
  const action = await propose("screened");
  await until(() => judgeCheck.mock.calls.length > 0);
  await account.revise(action, { order: "1", amount: 9000 });
  slow.open(PASS);

  await until(async () => screen(await account.read(action)).status === "fail");
  await observer.stop();
  expect(proxy.count(/verdicts/)).toBeGreaterThanOrEqual(2);
  expect(errors).toEqual([]);
});

it("judges again when a verdict has run out", async () => {
  const { run, propose, reaches } = await observedAccount(api);
  const judgeCheck = vi.fn(() => PASS).mockReturnValueOnce({ ...PASS, validForMs: 200 });
  run({ judgeCheck });
  const action = await propose("screened");
  await until(() => judgeCheck.mock.calls.length > 1);
  await reaches(action, "authorized");
});
