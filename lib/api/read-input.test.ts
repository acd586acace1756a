import { beforeAll, expect, it } from "vitest";
import { LIMITS } from "@/lib/contracts/limits";
import { newAccount, unique } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();
let shop;
beforeAll(async () => void (shop = await newAccount(api, { default: "allow" })));

const proposal = (payload: string) =>
  `{"request_id": "${unique()}", "proposed_action": {"operation": "x", "payload": ${payload}}}`;
const propose = (body) => shop.agent.raw("POST", "/actions", body);

it("carries a payload exactly through the store and a start", async () => {
  const payload =
    '{"__proto__": {"a": 1}, "nul": "\\u0000", "": "\\u202e😀", "id": "7960607143101464577", "n": 0.1}';
  const { body: action } = await propose(proposal(payload));
  const read = await shop.read(action);
  expect(Object.entries(read.proposed_action.payload).sort()).toEqual(
    Object.entries(JSON.parse(payload)).sort(),
  );
  expect((await shop.start(read)).status).toBe(200);
});

it("stores any text in any field", async () => {
  const text = "\u0000'\"\\ <b>😀 $1 %s";
  await shop.configure({ operations: { t: { summary: "{payload.a} {target}" } } });
  const more = { narrative: text, input_refs: [{ ref: text.slice(1), excerpt: text }] };
  const action = await shop.propose({ operation: "t", target: text, payload: { a: text, [text]: 1 } }, more);
  await shop.reject(action, text);
  expect(await shop.read(action)).toMatchObject({
    ...more,
    summary: `${text} ${text}`,
    closed: { reason: text },
  });
  expect(
    (await shop.admin.call("GET /queue", { query: { view: "decided", target: text } })).items,
  ).toHaveLength(1);
  expect((await shop.events(action)).at(-1).data.reason).toBe(text);
  await shop.admin.call("PUT /halt", { body: { halted: false, reason: text } });
  await shop.configure({
    default: "allow",
    rules: [{ id: "r", operation: "u", effect: "deny", reason: text }],
  });
  expect((await shop.propose({ operation: "u" })).status).toBe("denied");
});

it("takes a body of exactly 1 MiB, and not a byte more, however it is sent", async () => {
  const ofSize = (bytes) => proposal(`{"a": "${"x".repeat(bytes - proposal('{"a": ""}').length)}"}`);
  expect((await propose(ofSize(LIMITS.bodyBytes))).status).toBe(201);
  expect((await propose(ofSize(LIMITS.bodyBytes + 1))).body.code).toBe("too-large");

  const chunked = await fetch(`${api.url}/api/v1/actions`, {
    method: "POST",
    headers: shop.agent.headers,
    body: new Blob([ofSize(LIMITS.bodyBytes + 1)]).stream(),
    duplex: "half",
  });
  expect(chunked.status).toBe(413);
});

it.each([
  ["{", 400, /not valid JSON/],
  ["", 400, /empty/],
  ["[]", 422, /The body must be an object, not a list/],
  ['{"proposed_action": {"operation": "x"}}', 422, /request_id: is required/],
  ['{"request_id": 7, "proposed_action": {"operation": "x"}}', 422, /request_id: must be text, not 7/],
  ['{"request_id": "a\\u0000", "proposed_action": {"operation": "x"}}', 422, /control characters/],
  [
    '{"request_id": "r", "proposed_action": {"operation": "x"}, "approved": true}',
    422,
    /approved: is not a known/,
  ],
  [proposal("[]"), 422, /proposed_action.payload: must be an object/],
  [proposal('{"id": 7960607143101464577}'), 422, /proposed_action.payload.id: .* send it as a string/],
  [Buffer.from(proposal('{"a": "é"}'), "latin1"), 422, /not valid UTF-8/],
])("refuses body %# with a problem document", async (body, status, detail) => {
  const reply = await propose(body);
  expect(reply.headers.get("content-type")).toBe("application/problem+json");
  expect([reply.status, reply.body]).toMatchObject([
    status,
    { status, detail: expect.stringMatching(detail) },
  ]);
});

it.each([
  ["/actions/%00", 404],
  ["/actions/%E0%A4%A", 404],
  ["/nowhere", 404],
  ["/actions?limit=1&limit=2", 422],
  ["/actions/act_1?wait=61s", 422],
])("answers GET %s with %i", async (path, status) => {
  expect((await shop.agent.raw("GET", path)).body.status).toBe(status);
});
