import { expect, it } from "vitest";
import { newAccount } from "@/test/account";
import { useApi } from "@/test/api";

const api = useApi();

it("keeps the version of an equal document, and its newest comments", async () => {
  const shop = await newAccount(api, "default: deny # why");
  expect(
    (await shop.admin.raw("PUT", `/config?account=${shop.id}`, '{"default": "deny"}')).body,
  ).toMatchObject({
    version: 1,
    source: "default: deny # why",
  });
  await shop.configure("default: deny # because");
  expect(await shop.admin.call("GET /config")).toMatchObject({
    version: 1,
    source: "default: deny # because",
  });
});

it("changes nothing when the document is refused", async () => {
  const shop = await newAccount(api, "default: deny");
  const problem = await shop.admin.refused("PUT /config", { document: "default: allow\nrulez: []" });
  expect(problem).toMatchObject({ status: 422, errors: [{ path: "rulez", line: 2 }] });
  expect((await shop.admin.call("GET /config")).config).toEqual({ default: "deny" });
});

it("does not overwrite a version that the editor has not seen", async () => {
  const shop = await newAccount(api, "default: deny");
  await (await shop.key("deploy", "config")).call("PUT /config", { document: "default: review" });
  const problem = await shop.admin.refused("PUT /config", {
    document: "default: allow",
    query: { base_version: 1 },
  });
  expect(problem).toMatchObject({ code: "conflict", detail: expect.stringContaining("version 2 by deploy") });
});

it("keeps every version", async () => {
  const shop = await newAccount(api);
  for (const effect of ["deny", "allow", "deny"]) await shop.configure({ default: effect });
  const first = await shop.admin.call("GET /config/versions", { query: { limit: 2 } });
  const rest = await shop.admin.call("GET /config/versions", { query: { cursor: first.next_cursor } });
  expect([...first.items, ...rest.items].map(({ version }) => version)).toEqual([3, 2, 1]);

  const version = (version) => shop.admin.send("GET /config/versions/{version}", { params: { version } });
  expect((await version("2")).body.config).toEqual({ default: "allow" });
  expect([(await version("4")).status, (await version("two")).status]).toEqual([404, 404]);
});
