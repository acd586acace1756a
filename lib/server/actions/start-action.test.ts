import { createLocalJWKSet, jwtVerify } from "jose";
import { expect, it, onTestFinished } from "vitest";
import { newAccount, refund } from "@/test/account";
import { startApi, useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";

const api = useApi();

it.each([
  ["10m", 300],
  ["90s", 90],
])(
  "with settle_within %s gives a permit that a JOSE library accepts, for %i seconds",
  async (settle_within, life) => {
    const shop = await newAccount(api, {
      default: "allow",
      operations: { "refund.create": { settle_within } },
    });
    const action = await shop.propose(refund(40));
    const { permit } = (await shop.start(action)).body;

    const keys = createLocalJWKSet(await apiClient(api.url).call("GET /jwks"));
    const { iat, exp, ...claims } = (await jwtVerify(permit, keys, { algorithms: ["EdDSA"] })).payload;
    expect(exp - iat).toBe(life);
    expect(claims).toEqual({
      jti: action.id,
      sub: "support-bot",
      account: shop.id,
      operation: "refund.create",
      target: "order:A-1",
      payload_digest: action.proposed_action.payload_digest,
    });
  },
);

it("gives the same permit again from another process, and keeps neither it nor the attempt", async () => {
  const other = await startApi({ databaseUrl: api.databaseUrl });
  onTestFinished(other.stop);
  const shop = await newAccount(api, { default: "allow" });
  const action = await shop.propose(refund(40));
  const first = (await shop.start(action, "secret-attempt")).body;
  const again = (await shop.start(action, "secret-attempt", apiClient(other.url, shop.agent.headers))).body;
  expect([first.replayed, again.replayed, again.permit]).toEqual([false, true, first.permit]);

  const stored = await api.runtime.prisma.caseState.findUnique({ where: { caseId: action.id } });
  const visible = JSON.stringify([stored, await shop.read(action), await shop.events(action)]);
  expect(visible).not.toContain("secret-attempt");
  expect(visible).not.toContain(first.permit);
});
