import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { PERMISSIONS } from "@/lib/contracts/access";
import { twoAccounts, type Scene } from "@/test/access/records";
import { TABLE, type Row } from "@/test/access/table";
import { faultsOf, faultsOfVisit, type Served } from "@/test/access/walk";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { LOOPBACK_WEBHOOKS, startReceiver } from "@/test/receivers";
import { OWNER } from "@/test/sign-in";
import { createApi } from "./app";

const api = useApi({ env: LOOPBACK_WEBHOOKS });
let served: Served[], scene: Scene, app, receiver;

beforeAll(async () => {
  const { paths } = await apiClient(api.url).call("GET /openapi.json");
  served = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters }]) => ({
      name: `${method.toUpperCase()} ${path}`,
      takesAccount: parameters.some(({ name }) => name === "account"),
    })),
  );
  receiver = await startReceiver();
  scene = await twoAccounts(api, receiver.url);
  app = createApi(api.runtime);
});
afterAll(() => receiver.stop());

const rowOf = (name: string): Row => (typeof TABLE[name] === "string" ? { may: TABLE[name] } : TABLE[name]);
const routeOf = (name: string) => served.find((route) => route.name === name);
const walk = (name: string, server = app) => faultsOf(server, routeOf(name), rowOf(name), scene);

it("has a row for every route that is served, and no other", () => {
  expect(Object.keys(TABLE).sort()).toEqual(served.map(({ name }) => name).sort());
});

it.each(Object.keys(TABLE))("%s admits only those of its row", async (name) => {
  expect(await walk(name)).toEqual([]);
});

describe("with a planted fault, the walk finds", () => {
  const holding = (permission, holders) => vi.spyOn(PERMISSIONS, permission, "get").mockReturnValue(holders);

  it("a permission that has gone to the wrong holders", async () => {
    holding("action.reveal", { roles: ["auditor"], keys: [] });
    expect(await walk("POST /actions/{id}/reveals")).toEqual([
      expect.stringMatching(/^auditor: \d+, not 403/),
      expect.stringMatching(/^reviewer: 403, not admitted/),
    ]);
  });

  it("a query that forgets its account", async () => {
    const findMany = ({ args, query }) => query({ ...args, where: {} });
    const prisma = api.runtime.prisma.$extends({ query: { key: { findMany } } });
    expect(await walk("GET /keys", createApi({ ...api.runtime, prisma }))).toEqual([
      expect.stringMatching(/^their admin: was shown ours-alone/),
      expect.stringMatching(/^their auditor: was shown ours-alone/),
    ]);
  });
});

it("shows nothing of an account to the owner who has left it", async () => {
  const { admin, id: account } = scene.account;
  const { id } = await admin.call("GET /me");
  await admin.call("PATCH /people/{id}", { params: { id }, body: { roles: [] } });

  const visit = {
    who: "owner",
    headers: await api.signIn(OWNER),
    account,
    expected: 404,
    stranger: true,
  } as const;
  for (const route of served.filter(({ name, takesAccount }) => takesAccount || name.includes("{")))
    expect(await faultsOfVisit(app, route, rowOf(route.name), scene, visit), route.name).toEqual([]);
});
