import { expect, it } from "vitest";
import { newAccount, unique } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

it("is created by the owner alone, under an id that is free", async () => {
  const account = await newAccount(api);
  const admin = await account.person(["admin"]);
  expect((await admin.send("POST /accounts", { body: { id: unique(), name: "Mine" } })).status).toBe(403);
  expect(
    (await account.admin.send("POST /accounts", { body: { id: account.id, name: "Again" } })).status,
  ).toBe(409);
});

it("is renamed and halted from inside, and not found from outside", async () => {
  const account = await newAccount(api);
  const outsider = await (await newAccount(api)).person(["admin"]);
  const operator = await account.person(["operator"]);
  const rename = { account: account.id, body: { name: "Renamed" } };
  const halt = { account: account.id, body: { halted: true, reason: "A drill." } };

  expect((await outsider.send("PATCH /account", rename)).status).toBe(404);
  expect((await outsider.send("PUT /halt", halt)).status).toBe(404);
  expect((await operator.send("PATCH /account", rename)).status).toBe(403);

  await account.admin.call("PATCH /account", rename);
  expect((await operator.call("GET /me")).accounts).toMatchObject([{ name: "Renamed" }]);
  const halted = await operator.call("PUT /halt", halt);
  expect(halted).toMatchObject({ ...halt.body, by: { id: operator.id } });
  expect(await operator.call("PUT /halt", halt)).toEqual(halted);
});
