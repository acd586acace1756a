import { expect, it } from "vitest";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { tracesOf } from "@/test/trace-account";
import { event } from "@/test/trace-scenario";

const api = useApi();
const chat = (id, text = "Hello") => ({
  id,
  messages: [
    { role: "user", content: text },
    { role: "assistant", content: "Done" },
  ],
});

async function setUp() {
  const account = await newAccount(api);
  const list = async (query) =>
    (await account.admin.call("GET /collections/{name}/traces", { params: { name: "c" }, query })).items;
  const open = async ({ id }) => (await account.admin.call("GET /traces/{id}", { params: { id } })).trace;
  return { account, list, open, ...tracesOf(account) };
}

it("imports a file once, even if it is sent twice at once, and keeps none of its bytes", async () => {
  const { account, upload, list } = await setUp();
  const replies = await Promise.all(
    ["a.jsonl", "b.jsonl"].map((filename) => upload("c", [chat(1), chat(2)], filename)),
  );
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 201]);
  expect(replies[0].body).toEqual({ ...replies[1].body, repeated: !replies[1].body.repeated });
  expect(replies[0].body).toMatchObject({ format: "conversations", traces: 2, added: 2, damaged: 0 });
  expect(await list()).toHaveLength(2);
  expect(await api.runtime.prisma.file.count({ where: { accountId: account.id } })).toBe(0);
});

it("counts a log that has grown only for what is new, and never merges two conversations of one name", async () => {
  const { upload, list } = await setUp();
  await upload("c", [chat(1), chat(2)]);
  expect((await upload("c", [chat(1), chat(2, "Another"), chat(3)])).body).toMatchObject({
    warnings: [
      expect.stringContaining("No outcome could be read for 3 traces"),
      expect.stringContaining("under the name of 1 trace"),
    ],
    traces: 3,
    added: 2,
  });
  expect((await list()).map(({ name }) => name)).toEqual([
    "runs.jsonl#3",
    "runs.jsonl#2",
    "runs.jsonl#2",
    "runs.jsonl#1",
  ]);
});

it("keeps any text exactly, and a run that cannot be read as unknown with the reason", async () => {
  const { upload, list, open, saveProperties, judge } = await setUp();
  const odd = 'a\u0000\n\\n"%_\u202e😀';
  const lines = [
    { trace: '50%"_', ...event("a1", "completed", { text: odd }) },
    { trace: odd, ...event("a1", "completed") },
  ];
  const { body } = await upload(
    "c",
    Buffer.from(
      `\ufeff${lines.map((each) => JSON.stringify(each)).join("\r\n")}\r\n{"trace": "cut`,
      "utf16le",
    ),
  );
  expect(body).toMatchObject({ format: "events", traces: 3, damaged: 2 });
  expect(body.faults[1]).toContain("Line 3 of runs.jsonl cannot be read");
  const found = await list({ q: '0%"' });
  expect(found).toHaveLength(1);
  expect((await open(found[0])).events[0].text).toBe(odd);

  await saveProperties("p", { id: "x", version: 1, kind: "authorized" });
  expect((await judge({ kind: "collection", name: "c" }, "p")).figures.properties).toMatchObject([
    { pass: 1, unknown: 2 },
  ]);
});

it.each([
  ["an empty file", "", "The file is empty."],
  ["another format", '{"hello": 1}', "no known format"],
  ["another encoding", Buffer.from('{"text": "caf\xe9"}', "latin1"), "Line 1 is not valid UTF-8"],
])("refuses %s, and begins no collection", async (_, content, cause) => {
  const { account, upload } = await setUp();
  expect(await upload("c", content)).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining(cause) },
  });
  expect((await account.admin.call("GET /collections")).items).toEqual([]);
});

it("lets an agent add only to what it began, and says whose word that is", async () => {
  const { account, upload, saveProperties, judge } = await setUp();
  await upload("observed", [chat(1)], "f", account.observer);
  expect((await upload("observed", [chat(2)], "f", account.agent)).status).toBe(403);
  expect((await upload("own", [chat(2)], "f", account.agent)).status).toBe(201);
  expect((await upload("own", [chat(3)], "f", await account.key("other-bot"))).status).toBe(403);
  expect((await account.agent.send("GET /collections")).status).toBe(403);

  await saveProperties("p", { id: "x", version: 1, kind: "authorized" });
  expect((await judge({ kind: "collection", name: "own" }, "p")).figures.limits[0]).toContain(
    "The agent support-bot",
  );
});

it("does not load a trace past the limit, and says so", async () => {
  const { upload, list, open } = await setUp();
  await upload("c", [{ trace: "t", ...event("a1", "completed") }]);
  const [trace] = await list();
  await api.runtime.prisma.tracePart.create({
    data: {
      traceId: trace.id,
      digest: "d",
      importer: 1,
      bytes: TRACE_LIMITS.traceMib * 1024 ** 2,
      body: "never parsed",
    },
  });
  expect(await open(trace)).toMatchObject({ events: [], faults: ["It is over 32 MiB, and was not read."] });
});
