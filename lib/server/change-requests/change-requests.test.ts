import { expect, it } from "vitest";
import { newAccount, refund, unique } from "@/test/account";
import { useApi } from "@/test/api";
import { liftSecondAdmin } from "./second-admin";

const api = useApi();
const ALLOW = "default: allow\n";

async function setUp() {
  const account = await newAccount(api);
  const [first, second] = [account.admin, await account.person(["admin"])];
  await first.call("PUT /second-admin", { body: { required: true } });
  const list = async (state) => (await first.call("GET /change-requests", { query: { state } })).items;
  return {
    account,
    first,
    second,
    list,
    /** Gives the request that the reply filed. */
    async filed(reply) {
      expect((await reply).body.code).toBe("awaiting-approval");
      return (await list())[0];
    },
    decide: ({ id }, by, body = { decision: "approve" }) =>
      by.send("POST /change-requests/{id}/decisions", { params: { id }, body }),
    version: async () => (await first.call("GET /config")).version,
  };
}

it("saves a config only once another admin approves, and records both", async () => {
  const { account, first, second, filed, decide, list } = await setUp();
  const request = await filed(first.send("PUT /config", { document: ALLOW }));
  await filed(first.send("PUT /config", { document: ALLOW }));
  expect(await list()).toHaveLength(1);
  const waitingFor = async (admin) => (await admin.call("GET /second-admin")).waiting;
  expect([await waitingFor(first), await waitingFor(second)]).toEqual([0, 1]);
  expect((await decide(request, first)).status).toBe(403);
  expect((await account.propose(refund(5))).status).toBe("needs-review");

  const replies = await Promise.all([decide(request, second), decide(request, second)]);
  replies.push(await decide(request, second));
  expect(replies.map(({ body }) => body.state)).toEqual(["approved", "approved", "approved"]);
  expect((await account.propose(refund(6))).status).toBe("authorized");
  expect(await list("ended")).toMatchObject([{ state: "approved", approved_by: [{}, { id: second.id }] }]);
  const history = await api.runtime.prisma.accountEvent.findMany({
    where: { accountId: account.id },
    orderBy: { seq: "asc" },
  });
  expect(history.slice(-3).map(({ type }) => type)).toEqual([
    "change.requested",
    "change.approved",
    "config.saved",
  ]);
  expect(JSON.parse(history.at(-1).data).agreed).toEqual({ request: request.id, by: request.requested_by });

  const both = { version: 1, agreed_by: request.requested_by, saved_by: { id: second.id } };
  expect(await first.call("GET /config")).toMatchObject(both);
  expect(await first.call("GET /config/versions/{version}", { params: { version: "1" } })).toMatchObject(
    both,
  );
  expect((await first.call("GET /config/versions")).items).toMatchObject([both]);
});

it("counts a config key for no admin", async () => {
  const { account, first, second, filed, decide, version } = await setUp();
  const request = await filed(
    (await account.key("deploy", "config")).send("PUT /config", { document: ALLOW }),
  );
  expect((await decide(request, first)).body.state).toBe("pending");
  expect([(await decide(request, first)).status, await version()]).toEqual([403, 0]);
  expect([(await decide(request, second)).body.state, await version()]).toEqual(["approved", 1]);
});

it("makes nothing of a change that was rejected, has expired, or rests on an earlier state", async () => {
  const { first, second, filed, decide, version, list } = await setUp();
  const requests = [];
  for (const id of ["a", "b", "c", "d"])
    requests.push(
      await filed(first.send("PUT /config", { document: `rules: [{id: ${id}, effect: allow}]` })),
    );
  const [rejected, expired, made, stale] = requests;
  await decide(rejected, second, { decision: "reject", reason: "Too loose." });
  await api.runtime.prisma.changeRequest.update({
    where: { id: expired.id },
    data: { expiresAt: new Date(0) },
  });
  for (const request of [rejected, expired])
    expect((await decide(request, second)).body.code).toBe("wrong-status");
  await decide(made, second);
  expect((await decide(stale, second)).body.detail).toBe("This change is outdated already.");
  expect([await version(), (await list("ended")).map(({ state }) => state)]).toEqual([
    1,
    ["outdated", "approved", "expired", "rejected"],
  ]);
});

it("holds every way of gaining a say, and no loss of one", async () => {
  const { first, second, filed, decide } = await setUp();
  const person = { email: `${unique()}@example.com`, name: "A reviewer", roles: ["reviewer", "operator"] };
  const chosen = await first.refused("POST /people", {
    body: { ...person, password: "one that I know well" },
  });
  expect(chosen.errors[0].path).toBe("password");
  const added = await decide(await filed(first.send("POST /people", { body: person })), second);
  expect(added.body.link.url).toContain("/password#");

  const read = async () =>
    (await first.call("GET /people")).items.find(({ email }) => email === person.email);
  const params = { id: (await read()).id };
  const patch = (body) => first.send("PATCH /people/{id}", { params, body });
  expect((await patch({ roles: ["operator", "manager"] })).body.detail).toContain("save the two apart");
  const grouped = await filed(patch({ groups: ["finance"] }));
  expect((await patch({ roles: ["operator"] })).status).toBe(200);
  // Approving it now would hand back the role that has been taken since.
  expect((await decide(grouped, second)).body.code).toBe("conflict");
  await decide(await filed(patch({ groups: ["finance"] })), second);
  expect(await read()).toMatchObject({ roles: ["operator"], groups: ["finance"] });

  const link = await filed(first.send("POST /people/{id}/password-links", { params }));
  expect((await decide(link, second)).body.link.url).toContain("/password#");
});

it("cannot be got round by a link that is made in another account", async () => {
  const { first, second } = await setUp();
  const elsewhere = await newAccount(api);
  await elsewhere.admin.call("POST /people", {
    body: { email: second.login.email, name: "x", roles: ["auditor"] },
  });
  const refused = await elsewhere.admin.refused("POST /people/{id}/password-links", {
    params: { id: second.id },
  });
  expect(refused.detail).toContain("requires a second admin");
  expect((await first.call("GET /change-requests")).items).toEqual([]);
});

it("forgets the approval of somebody who is no longer an admin, and is lifted only by two or on the server", async () => {
  const { account, first, second, filed, decide, version } = await setUp();
  const request = await filed(second.send("PUT /config", { document: ALLOW }));
  await first.call("PATCH /people/{id}", { params: { id: second.id }, body: { roles: [] } });
  expect([(await decide(request, first)).body.state, await version()]).toEqual(["pending", 0]);
  await filed(first.send("PUT /second-admin", { body: { required: false } }));

  await liftSecondAdmin(api.runtime, account.id);
  expect((await first.send("PUT /config", { document: ALLOW })).status).toBe(200);
  expect((await first.refused("PUT /second-admin", { body: { required: true } })).detail).toContain(
    "two admins",
  );
});
