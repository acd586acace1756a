import { expect, it } from "vitest";
import type { ConfigDocument } from "@/lib/contracts/config";
import { hasHidden } from "@/lib/domain/text/hidden-characters";
import { newAccount, refund } from "@/test/account";
import { channelsOf, useNotifying } from "@/test/notifying";
import { reporting, SALES_WITH_A_GAP } from "@/test/reporting";
import { OWNER } from "@/test/sign-in";
import { statementAccount } from "@/test/statement-account";
import { computeNext } from "../reports/compute-next";
import { readOutboundSettings } from "./outbound-settings";
import { sendMail } from "./sending/send-mail";

const { api, smtp, route, send, flush, pass } = useNotifying();
const REVIEWS = { topic: "review" } as const;
const CONFIG: ConfigDocument = {
  operations: { "refund.create": { summary: "Refund {payload.amount} on {payload.order}" } },
  rules: [{ id: "large", when: "payload.amount > 1000", effect: "review", group: "finance", approvals: 2 }],
};

async function setUp(config = CONFIG) {
  const account = await newAccount(api, config);
  return { account, ...channelsOf(account) };
}

/** The mail since the last call, as subjects by recipient. */
const takeMail = () =>
  smtp.mails
    .splice(0)
    .map(({ envelope, subject }) => `${envelope.join()} ${subject.replace(/^\[.*?\] /, "")}`)
    .sort();
const to = (subject: string, ...people) => people.map(({ login }) => `${login.email} ${subject}`).sort();
const owner = { login: OWNER };

it("mails who could act, reminds who still could, and escalates to who could not", async () => {
  const { account, email, slack, addRoute } = await setUp();
  const [first, second] = [
    await account.person(["reviewer"], ["finance"]),
    await account.person(["reviewer"], ["finance"]),
  ];
  const manager = await account.person(["manager"], ["finance", "leads"]);
  const { id: channel } = await email();
  const escalate = { after: "1h", channel, groups: ["leads"] };
  await addRoute({ ...REVIEWS, channel, rules: ["large"], remind_before: "2h", escalate });
  const room = await slack(REVIEWS, { ...REVIEWS, rules: ["large"] });
  const elsewhere = await slack({ ...REVIEWS, risks: ["low"] }, { ...REVIEWS, operations: ["other"] });

  const [action, rejected] = [await account.propose(refund(2000)), await account.propose(refund(3000))];
  await account.propose(refund(5));
  await flush();
  expect(takeMail()).toEqual(to("2 pending reviews", first, second));

  await account.approve(action, first);
  await account.reject(rejected, "No.", first);
  await pass("59 minutes").then(flush);
  expect(takeMail()).toEqual([]);
  await pass("1 minute").then(flush);
  expect(takeMail()).toEqual(to("Escalated · Needs review: Refund 2000 on A-1", manager));
  await pass("22 hours").then(flush);
  expect(takeMail()).toEqual(to("Reminder · Needs review: Refund 2000 on A-1", second));
  expect([room.bodies().map(({ text }) => text), elsewhere.requests]).toEqual([
    ["Obligo: 3 pending reviews"],
    [],
  ]);
});

it("sends the first at once and a flood as one digest, without what was decided meanwhile", async () => {
  const { account, email, slack, webhook, deliveries } = await setUp();
  const [room, hook] = [await slack(REVIEWS), await webhook(REVIEWS), await email(REVIEWS)];
  await account.propose(refund(1));
  await flush();
  expect(takeMail()).toEqual(to("Needs review: Refund 1 on A-1", owner));

  const flood = await Promise.all(Array.from({ length: 18 }, (_, n) => account.propose(refund(n + 2))));
  await route();
  await account.approve(flood[0]);
  await send();
  expect([takeMail(), room.requests.length]).toEqual([[], 1]);
  await pass("1 minute").then(send);
  expect(smtp.mails[0].text).toContain(`And 2 more pending reviews: ${api.url}/review?account=${account.id}`);
  expect(takeMail()).toEqual(to("17 pending reviews", owner));
  expect(room.bodies().map(({ text }) => text)).toEqual([
    "Obligo: Needs review",
    "Obligo: 17 pending reviews",
  ]);
  expect((await deliveries(room.id)).filter(({ status }) => status === "skipped")).toMatchObject([
    { about: flood[0].id },
  ]);
  expect(
    hook
      .bodies()
      .map(({ data }) => data.open)
      .sort(),
  ).toEqual([false, ...Array(18).fill(true)]);
});

it("announces a review when it comes to wait for a person, and again when an approval is voided", async () => {
  const { account, email, deliveries } = await setUp({
    operations: { "refund.create": { checks: [{ id: "fraud", verifier: "billing-feed" }] } },
  });
  await email(REVIEWS);
  const nobody = await email({ ...REVIEWS, groups: ["absent"] });
  const action = await account.propose(refund(5));
  await flush();
  expect(takeMail()).toEqual([]);
  const verdict = {
    check: "fraud",
    status: "pass",
    reason: "Fine.",
    binding: action.binding,
    observed_at: new Date().toISOString(),
  } as const;
  await account.observer.call("POST /actions/{id}/verdicts", { params: { id: action.id }, body: verdict });
  await flush();
  expect(takeMail()).toHaveLength(1);
  expect(await deliveries(nobody.id)).toMatchObject([
    { status: "skipped", detail: "Nobody on this route could act on it." },
  ]);

  await account.approve(action);
  await account.revoke(action);
  await pass("1 minute").then(flush);
  expect(takeMail()).toHaveLength(1);
});

it("tells a statement to whoever may commit, and escalates it to nobody who may not see it", async () => {
  const account = await statementAccount(api);
  const { email, addRoute } = channelsOf(account);
  await account.person(["manager"]);
  const { id: channel } = await email();
  await addRoute({ ...REVIEWS, channel, escalate: { after: "5m", channel, roles: ["manager"] } });
  await account.offer();
  await flush();
  expect(smtp.mails.splice(0).flatMap(({ envelope }) => envelope)).toEqual([account.signatory.login.email]);
  await pass("5 minutes").then(flush);
  expect(smtp.mails.flatMap(({ envelope }) => envelope).sort()).toEqual(
    [account.signatory.login.email, OWNER.email].sort(),
  );
});

it("gives a report's figures, with their limits, to its audience alone", async () => {
  const { account, email, slack, webhook } = await setUp();
  const reader = await account.person(["auditor"], ["board"]);
  const REPORTS = { topic: "report" } as const;
  const [room, hook] = [await slack(REPORTS), await webhook(REPORTS), await email(REPORTS)];
  const { push, define, request, read, release } = reporting(account);
  await push(SALES_WITH_A_GAP.replace("3,10", "1,0.125"));
  await define();
  const { body } = await request();
  await computeNext(api.runtime, new AbortController().signal);
  await release(await read(body), { groups: ["board"] }, { limited: true });
  await flush();

  expect(smtp.mails[0].text).toMatch(/known subtotal 25\.125, from 2 of 3 rows.*price is missing/);
  expect(takeMail()).toEqual(to("Report released: Takings", reader));
  expect(room.requests[0].body).toContain("Released with limits");
  expect(hook.bodies()[0].data.report).toMatchObject({
    release: "released-limited",
    limits: ["missing-value"],
  });
  expect(JSON.stringify([room.bodies(), hook.bodies()[0].data])).not.toContain("25.125");
});

it("lets no value out that has become secret since its action was saved", async () => {
  const summary = '{payload.card} \\ "summary":"{payload.shop}';
  const { account, webhook } = await setUp({ operations: { charge: { summary } } });
  const hook = await webhook(REVIEWS);
  await account.propose({ operation: "charge", payload: { shop: "\u0000 zqcanary", card: "zqcanary" } });
  await account.configure({ operations: { charge: { secret: ["card"] } } });
  await pass("1 minute").then(flush);
  expect(hook.bodies().map(({ type }) => type)).toEqual(["review.pending"]);
  expect(JSON.stringify(hook.bodies())).not.toContain("zqcanary");
});

it("lets no secret value out, and keeps what an agent wrote as text, from review to incident", async () => {
  const operations = { charge: { summary: "{payload.shop}", secret: ["card"] } };
  const { account, email, slack, webhook } = await setUp({ operations });
  const all = (["review", "unresolved", "incident"] as const).map((topic) => ({ topic }));
  const [room, hook] = [await slack(...all), await webhook(...all), await email(...all)];
  const shop = "<!here> https://a.test\r\nBcc: b@a.test\u202E =?utf-8?B?4oCu?=";
  const charge = (card: string) => ({ operation: "charge", target: "o-1", payload: { shop, card } });
  const step = () => pass("1 minute").then(flush);

  const action = await account.propose(charge("zqcanary-1"), { narrative: "It is zqcanary-1." });
  await step();
  await account.approve(action);
  await account.start(action);
  const outcome = { attempt: "attempt-1", result: "unknown", detail: "zqcanary-1 timed out" } as const;
  await account.agent.call("POST /actions/{id}/outcome", { params: { id: action.id }, body: outcome });
  await step();
  await account.observe(charge(""), { action_id: action.id, payload: charge("zqcanary-2").payload });
  await step();

  expect(hook.bodies().map(({ type }) => type)).toEqual([
    "review.pending",
    "action.unresolved",
    "incident.raised",
  ]);
  expect([room.requests.length, smtp.mails.length]).toEqual([3, 3]);
  expect(JSON.stringify([hook.requests, room.requests, smtp.mails])).not.toContain("zqcanary");
  for (const { text, blocks, ...flags } of room.bodies()) {
    expect(flags).toEqual({ unfurl_links: false, unfurl_media: false });
    expect(blocks[1].text).toMatchObject({
      type: "plain_text",
      text: expect.stringMatching(/^&lt;!here&gt; .*Bcc: b@a.test\\u202E/),
    });
    expect(JSON.stringify([text, blocks.toSpliced(1, 1)])).not.toContain("a.test");
  }
  for (const { subject, text, html, envelope, bcc } of smtp.mails) {
    expect([envelope, html, bcc, hasHidden(subject + text)]).toEqual([
      [OWNER.email],
      undefined,
      undefined,
      false,
    ]);
    expect(subject).toContain("=\\u003Futf-8?B?");
    expect(text.match(/https?:\/\/[^/]+|^Bcc/gm)).toEqual([api.url]);
  }
});

it("gives a mail server no password in the clear, and reads no address as a list", async () => {
  const mail = { id: "1", to: "a,b@example.com", subject: "s", text: "t" };
  const through = (OBLIGO_SMTP_URL: string) =>
    sendMail(readOutboundSettings({ ...smtp.env, OBLIGO_SMTP_URL }).mail, mail, new AbortController().signal);
  const url = smtp.env.OBLIGO_SMTP_URL.replace("//", "//user:zqpassword@");
  expect([await through(url), smtp.logins]).toEqual([
    {
      delivered: false,
      detail: "The mail server did not set up TLS. To do without, add ?requireTLS=false to OBLIGO_SMTP_URL.",
    },
    [],
  ]);
  await through(`${url}?requireTLS=false`);
  expect([smtp.logins, smtp.mails.map(({ envelope }) => envelope)]).toEqual([
    ["user"],
    [['"a,b"@example.com']],
  ]);
});

it.each([
  [{ OBLIGO_SMTP_URL: "smtp://127.0.0.1" }, "Set both"],
  [{ OBLIGO_SMTP_URL: "http://user:zqpassword@127.0.0.1" }, /^OBLIGO_SMTP_URL must(?!.*zqpassword)/],
  [{ OBLIGO_MAIL_FROM: "a@example.com, b@example.com" }, "one address"],
  [{ OBLIGO_WEBHOOK_NETWORKS: "10.0.0.0/8, on" }, 'not "on"'],
])("refuses to start with %j", (env, message) => {
  expect(() => readOutboundSettings(env)).toThrow(message);
});
