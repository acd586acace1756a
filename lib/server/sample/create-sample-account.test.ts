import { beforeAll, expect, it, vi } from "vitest";
import { useApi } from "@/test/api";
import { apiClient } from "@/test/api-client";
import { OWNER } from "@/test/sign-in";

const api = useApi();

let headers, created;
beforeAll(async () => {
  headers = await api.signIn(OWNER);
  const create = () => apiClient(api.url, headers).call("POST /accounts/sample");
  created = [await create(), await create()];
});

it("fills a new account each time, with work for the owner and every way that an action ends", async () => {
  expect(created).toMatchObject([
    { id: "sample", sample: true },
    { id: "sample-2", sample: true },
  ]);

  const owner = apiClient(api.url, headers, "sample-2");
  await vi.waitFor(async () => {
    const { items } = await owner.call("GET /actions");
    expect([...new Set(items.map(({ status }) => status))].sort()).toEqual(
      "authorized cancelled completed denied expired failed needs-review rejected unresolved".split(" "),
    );
  }, 30_000);
  expect(await owner.call("GET /queue/counts")).toMatchObject({
    ready: { count: 14 },
    blocked: { count: 5 },
  });
  expect((await owner.call("GET /incidents")).items.map(({ kind }) => kind).sort()).toEqual([
    "duplicate-effect",
    "mismatched-effect",
    "unauthorized-effect",
  ]);
  const { answer } = await owner.call("GET /runs/{id}", { params: { id: "ticket-5544" } });
  expect(answer.tally).toMatchObject({ proposed: 5, started: 2, observed: 1 });
  expect((await owner.call("GET /grants")).items).toMatchObject([{ uses: 1 }]);
  await vi.waitFor(async () => {
    const { items } = await owner.call("GET /reports");
    expect(items.map(({ release, delivery }) => `${release} ${delivery.state}`)).toEqual([
      "blocked not-released",
      "awaiting-review not-released",
      "released-limited pending",
      "stale overdue",
      "stale delivered",
    ]);
  }, 30_000);
  const { items: statements } = await owner.call("GET /statements");
  const outcomes = statements.toReversed().map(async ({ id }) => {
    const { outcome, reason } = await owner.call("GET /statements/{id}", { params: { id } });
    return `${outcome} ${reason.code}`;
  });
  expect(await Promise.all(outcomes)).toEqual([
    "admit as_claim",
    "admit as_claim",
    "hold subject_ambiguous",
    "hold period_missing",
    "admit as_claim",
    "admit as_claim",
    "admit as_subject_transcription",
    "admit as_issuer_attestation",
    "admit-qualified stronger_than_source",
    "refuse not_entitled_to_commit",
    "hold confirmations_pending",
  ]);
  const history = async (id: string) =>
    (await owner.call("GET /subjects/{id}/history", { params: { id } })).items.map(({ standing, caveats }) =>
      [standing, ...caveats].join(" "),
    );
  expect(await history("party:tern-lighting")).toEqual([
    "current evidence-only conditional",
    "current",
    "corrected",
  ]);
  expect(await history("shipment:s-298")).toEqual(["current disputed", "current disputed"]);

  const { source } = await owner.call("GET /config");
  expect((await owner.call("POST /config/check", { document: source })).warnings).toEqual([]);
});

it("leaves nobody signed in as its people", async () => {
  const people = await api.runtime.prisma.person.findMany({
    where: { owner: false },
    select: { passwordHash: true, signIns: true },
  });
  expect(people.length).toBeGreaterThan(0);
  expect(people.filter(({ passwordHash, signIns }) => passwordHash || signIns.length > 0)).toEqual([]);
});
