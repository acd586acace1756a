import { beforeAll, expect, it } from "vitest";
import { newAccount, refund } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
let shop;

beforeAll(async () => {
  shop = await newAccount(api, "rules: [{id: small, when: payload.amount < 100, effect: allow}]");
  const mail = {
    operation: "email.send",
    target: "Zürich office",
    payload: { amount: 3, body: ["100% off_peak"] },
  };
  await shop.propose(refund(40), { request_id: "small", run_id: "run-1" });
  await shop.propose(refund(240, "B-1042"), { request_id: "large", input_refs: [{ ref: "tickets/5531" }] });
  await shop.propose(mail, { request_id: "mail", narrative: "unverified" }, await shop.key("mailer"));
  await (await newAccount(api)).propose(refund(40), { request_id: "foreign", run_id: "run-1" });
});

const found = async (query, by = shop.admin) =>
  (await by.call("GET /actions", { query })).items.map(({ request_id }) => request_id);

it.each([
  [{}, ["mail", "large", "small"]],
  [{ status: "authorized" }, ["mail", "small"]],
  [{ waiting_on: "reviewer" }, ["large"]],
  [{ operation: "refund.create", status: "authorized" }, ["small"]],
  [{ actor: "mailer" }, ["mail"]],
  [{ target: "order:B-1042" }, ["large"]],
  [{ target: "order:B" }, []],
  [{ run_id: "run-1" }, ["small"]],
  [{ q: "b-104 REFUND" }, ["large"]],
  [{ q: "zurich" }, ["mail"]],
  [{ q: "peak" }, ["mail"]],
  [{ q: "5531" }, ["large"]],
  [{ q: "unverified" }, []],
  [{ q: "%" }, []],
  [{ q: "':* | 'a'; --\\\u0000" }, ["mail", "large", "small"]],
  [{ actor: "x' OR '1'='1" }, []],
])("filters by %j", async (query, expected) => expect(await found(query)).toEqual(expected));

it("shows an agent only its own, under any of its keys", async () => {
  expect(await found({}, await shop.key("support-bot"))).toEqual(["large", "small"]);
  expect(await found({ actor: "mailer" }, shop.agent)).toEqual([]);
});

async function allPages(account, limit, between = async () => undefined) {
  const pages = [];
  for (let cursor; cursor !== null; await between()) {
    const page = await account.admin.call("GET /actions", { query: { limit, cursor } });
    pages.push(page.items.map(({ id }) => id));
    cursor = page.next_cursor;
  }
  return pages;
}

it("pages without gaps or repeats while actions arrive, even those of one millisecond", async () => {
  const busy = await newAccount(api);
  const actions = await Promise.all(Array.from({ length: 25 }, (_, n) => busy.propose(refund(n))));
  await api.runtime.prisma.case.updateMany({
    where: { accountId: busy.id },
    data: { createdAt: new Date(0) },
  });
  const pages = await allPages(busy, 10, () => busy.propose(refund(0)));
  expect(pages.map((page) => page.length)).toEqual([10, 10, 5]);
  expect(pages.flat().sort()).toEqual(actions.map(({ id }) => id).sort());
});

it("ends a page early once its payloads pass the limit", async () => {
  const heavy = await newAccount(api);
  for (let n = 0; n < 11; n++)
    await heavy.propose({ operation: "x", payload: { text: "x".repeat(1_000_000) } });
  expect((await allPages(heavy, 50)).map((page) => page.length)).toEqual([9, 2]);
});

it.each([{ cursor: "nonsense" }, { limit: 201 }, { limit: "ten" }, { status: "open" }, { statis: "denied" }])(
  "refuses %j",
  async (query) => {
    const { errors } = await shop.admin.refused("GET /actions", { query });
    expect(errors).toMatchObject([{ path: Object.keys(query)[0] }]);
  },
);
