import { createHash } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { expect, it, vi } from "vitest";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { newAccount, refund, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { reporting, SALES, SALES_WITH_A_GAP } from "@/test/reporting";
import { pruneFile } from "./prune-files";

const api = useApi({ sweeper: false });
const digestOf = (bytes: string) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
const params = { name: "sales" };
const filesOf = ({ id }: TestAccount) => api.runtime.prisma.file.count({ where: { accountId: id } });

function beginUpload({ observer }: TestAccount, length: number) {
  const headers = { ...observer.headers, "content-length": length };
  return request(`${api.url}/api/v1/datasets/sales/versions`, { method: "POST", headers }).on(
    "error",
    () => undefined,
  );
}

it("names a version by the digest of its bytes, and gives exactly those bytes back", async () => {
  const shop = await newAccount(api);
  const large = `n,note\n${Array.from({ length: 30_000 }, (_, n) => `${n},${"é".repeat(40)}\n`).join("")}`;
  const dataset = await reporting(shop).push(large, { filename: "<b>März's</b>.csv" });
  expect(dataset).toMatchObject({
    ref: "datasets/sales",
    file: { digest: digestOf(large), bytes: Buffer.byteLength(large), rows: 30_000, format: "csv" },
    coverage: { status: "complete" },
  });

  const reply = await fetch(`${api.url}/api/v1/files/${digestOf(large)}/bytes?account=${shop.id}`, {
    headers: shop.admin.headers,
  });
  expect(digestOf(await reply.text())).toBe(digestOf(large));
  expect(reply.headers.get("content-type")).toBe("application/octet-stream");
  expect(reply.headers.get("content-disposition")).toBe(
    "attachment; filename*=UTF-8''%3Cb%3EM%C3%A4rz%27s%3C%2Fb%3E.csv",
  );
});

it("previews a file with any settings, and changes no dataset until it is published", async () => {
  const shop = await newAccount(api);
  const { digest, preview } = await shop.admin.call("POST /files", {
    file: new Blob(["id,due\nA,03/04/2026\n"]),
  });
  expect(preview.problems).toMatchObject([{ row: 2, setting: "date_order" }]);
  const settled = await shop.admin.call("GET /files/{digest}", {
    params: { digest },
    query: { date_order: "dmy" },
  });
  expect(settled.preview).toMatchObject({ problems: [], rows: [{ cells: ["A", "2026-04-03"] }] });
  expect((await shop.admin.call("GET /datasets")).items).toEqual([]);

  await shop.admin.call("PUT /datasets/{name}", {
    params,
    body: { digest, settings: { date_order: "dmy" } },
  });
  await reporting(shop).declare({});
  expect((await shop.agent.call("GET /datasets")).items).toMatchObject([
    { name: "sales", file: { digest }, settings: { date_order: "dmy" } },
  ]);
});

it("keeps one account's files from another, and from those who may only list them", async () => {
  const [shop, other] = [await newAccount(api), await newAccount(api)];
  await reporting(shop).push(SALES);
  const digest = digestOf(SALES);
  const status = async (by: TestAccount["admin"]) =>
    (await by.send("GET /files/{digest}", { params: { digest } })).status;
  expect([
    await status(other.admin),
    await status(shop.agent),
    await status(await shop.person(["reviewer"])),
  ]).toEqual([404, 403, 403]);
  expect((await other.admin.refused("PUT /datasets/{name}", { params, body: { digest } })).code).toBe(
    "invalid-request",
  );
  expect(
    (await shop.agent.refused("POST /datasets/{name}/versions", { params, file: new Blob([SALES]) })).code,
  ).toBe("forbidden");
});

it("stores equal bytes once, even when they arrive together", async () => {
  const shop = await newAccount(api);
  await Promise.all([1, 2, 3].map(() => shop.observer.call("POST /files", { file: new Blob([SALES]) })));
  expect(await filesOf(shop)).toBe(1);
});

it("checks declared coverage against the file, and does not freshen data by declaring it again", async () => {
  const shop = await newAccount(api);
  const { push, declare } = reporting(shop);
  await expect(push(SALES, { expected: 9 })).rejects.toThrow("cannot be complete: 3 rows of 9");
  await expect(push(SALES, { coverage: "partial", expected: 3 })).rejects.toThrow("cannot be partial");
  await expect(declare({})).rejects.toThrow("has no file yet");

  const observed_at = "2020-01-01T00:00:00.000Z";
  expect((await push(SALES, { coverage: "partial", expected: 9, observed_at })).coverage).toEqual({
    status: "partial",
    seen: 3,
    expected: 9,
  });
  expect(await declare({ coverage: { status: "complete" } })).toMatchObject({ observed_at });
  await declare({ coverage: { status: "unavailable" } });
  expect(await declare({ coverage: { status: "complete" } })).toMatchObject({ observed_at });

  const first = await shop.admin.call("GET /datasets/{name}/versions", { params, query: { limit: 3 } });
  const rest = await shop.admin.call("GET /datasets/{name}/versions", {
    params,
    query: { cursor: first.next_cursor ?? "" },
  });
  expect([...first.items, ...rest.items].map(({ coverage }) => coverage.status)).toEqual([
    "complete",
    "unavailable",
    "complete",
    "partial",
  ]);
});

it("does not vouch for a count of rows that the definition's settings could change", async () => {
  const ragged = SALES.replace(",1,45", ",1");
  const { coverage } = await reporting(await newAccount(api)).push(ragged, {
    coverage: "partial",
    expected: 9,
  });
  expect(coverage).toEqual({ status: "partial", seen: null, expected: 9 });
});

it("lets a person go back to an earlier file, which is no fresher for it, but not an observer's late retry", async () => {
  const shop = await newAccount(api);
  const { push } = reporting(shop);
  const observed_at = "2020-11-12T00:00:00.000Z";
  await push(SALES, { observed_at });
  await push(SALES_WITH_A_GAP);
  await expect(push(SALES)).rejects.toThrow("superseded");
  const back = await shop.admin.call("PUT /datasets/{name}", { params, body: { digest: digestOf(SALES) } });
  expect(back).toMatchObject({ file: { digest: digestOf(SALES) }, observed_at });
});

it("is a source that an action can cite, and that only a file can change", async () => {
  const shop = await newAccount(api, { default: "allow" });
  await reporting(shop).push(SALES);
  const action = await shop.propose(refund(5), {
    input_refs: [{ ref: "datasets/sales", version: digestOf(SALES) }],
  });
  expect(action.status).toBe("authorized");
  expect((await shop.publish("datasets/sales", "7")).status).toBe(422);
  await reporting(shop).push(SALES_WITH_A_GAP);
  expect((await shop.start(action)).body.code).toBe("obligations-unmet");
});

it("keeps nothing of what is no table, is sent as a form, or has a bad name", async () => {
  const shop = await newAccount(api);
  const { push } = reporting(shop);
  await expect(push("%PDF-1.7\n\0\0")).rejects.toThrow(/422.*PDF/);
  await expect(push("")).rejects.toThrow(/422.*empty/);
  await expect(push(SALES, {}, "my sales")).rejects.toThrow(/422.*letters, digits/);
  const asCurl = (body: string) =>
    shop.observer.raw("POST", "/files", body, { "content-type": "application/x-www-form-urlencoded" });
  for (const body of [SALES.replaceAll("\n", ""), "sales.csv"])
    expect((await asCurl(body)).body.detail).toContain("--data-binary");
  const form = await shop.observer.raw("POST", "/files", SALES, {
    "content-type": "multipart/form-data; boundary=x",
  });
  expect(form.body.detail).toContain("--data-binary");
  expect(await filesOf(shop)).toBe(0);
});

it("refuses a file over the limit before it is sent", async () => {
  const upload = beginUpload(await newAccount(api), REPORT_LIMITS.fileBytes + 1);
  upload.flushHeaders();
  const [reply] = await once(upload, "response");
  expect(reply.statusCode).toBe(413);
  upload.destroy();
});

it("does not take an upload that was cut off for a whole file", async () => {
  const shop = await newAccount(api);
  const upload = beginUpload(shop, SALES.length + 20);
  upload.write(SALES);
  await vi.waitFor(async () => expect(await filesOf(shop)).toBe(1), 20_000);
  upload.destroy();
  await vi.waitFor(async () => expect(await filesOf(shop)).toBe(0), 20_000);
  expect((await shop.admin.call("GET /datasets")).items).toEqual([]);
});

it("deletes a file that was never published after a day, and no other", async () => {
  const shop = await newAccount(api);
  await reporting(shop).push(SALES);
  await shop.admin.call("POST /files", { file: new Blob([SALES_WITH_A_GAP]) });
  expect(await pruneFile(api.runtime)).toBe(false);
  await api.runtime.prisma.file.updateMany({
    where: { accountId: shop.id },
    data: { uploadedAt: new Date(0) },
  });
  expect([await pruneFile(api.runtime), await pruneFile(api.runtime)]).toEqual([true, false]);
  expect(await api.runtime.prisma.file.findMany({ where: { accountId: shop.id } })).toMatchObject([
    { digest: digestOf(SALES) },
  ]);
});
