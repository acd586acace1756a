// The simulation stands in for the store and for access control. This holds it to the real ones.
import { beforeAll, describe, it } from "vitest";
import type { Task } from "@/lib/contracts/simulation";
import { KINDS } from "@/lib/domain/simulation/episode/conditions";
import { BEGINNING, type Audience, type Episode, type Fault } from "@/lib/domain/simulation/episode/episode";
import { playAction } from "@/lib/domain/simulation/episode/play-action";
import { playReport } from "@/lib/domain/simulation/episode/play-report";
import { MemoryGate } from "@/lib/domain/simulation/memory/memory-gate";
import { MemoryReporting } from "@/lib/domain/simulation/memory/memory-reporting";
import { drawEpisodes } from "@/lib/domain/study/draw-episodes";
import { newAccount, type TestAccount } from "@/test/account";
import { useApi } from "@/test/api";
import { serverGate, serverReporting } from "@/test/server-stage";

const api = useApi();
let stranger: TestAccount;
let owner: string;
beforeAll(async () => {
  stranger = await newAccount(api);
  owner = (await api.runtime.prisma.person.findFirstOrThrow({ where: { owner: true } })).id;
});

const drawn = drawEpisodes({ seed: 5, episodes: 900 });
const oneOfEach = new Map(
  drawn.map(({ family, scenario, episode }) => [`${family.id}: ${scenario}`, episode]),
);
const { world } = drawn[0].episode;
const together = (task: Task, ...faults: Fault[]): [string, Episode] => [
  `${task}: ${faults.join(", ")}`,
  { task, faults, world },
];
const SAMPLE = [
  ...oneOfEach,
  together("refund", "truncated", "definition-unreadable", "ack-lost", "repeated"),
  together("message", "unavailable", "no-bundle", "undelivered"),
  together("refund", "stale", "missing-price", "allowance-used"),
  together("revenue", "missing-price", "duplicate-key", "undelivered"),
  together("attention", "payload-changed", "lying-receipt"),
];

/** Keeps the code of every refusal, with the beat that it answered. */
function listener() {
  const refusals: string[] = [];
  const audience: Audience = {
    tell: ({ name, refusal }) => void (refusal && refusals.push(`${name} ${refusal.code}`)),
    outcome() {},
  };
  return { refusals, audience };
}

const outline = (status: string, obligations: { id: string; status: string }[]) => [
  status,
  obligations.map((each) => `${each.id} ${each.status}`),
];

async function endsOfAction(episode: Episode, completion: "reported" | "observed") {
  const [memory, shop] = [new MemoryGate(BEGINNING), await newAccount(api)];
  const inMemory = (id: string) => Promise.resolve(memory.actions.change(id).action);
  const stages = [
    [memory, inMemory],
    [serverGate(shop, stranger), (id: string) => shop.read({ id })],
  ] as const;
  return Promise.all(
    stages.map(async ([gate, read]) => {
      const { refusals, audience } = listener();
      const { tries, effects, cases } = await playAction(episode, gate, { audience, completion });
      const ends = await Promise.all(cases.map(read));
      return {
        tries,
        effects,
        refusals,
        ends: ends.map(({ status, obligations }) => outline(status, obligations)),
      };
    }),
  );
}

async function endsOfReport(episode: Episode) {
  const [memory, shop] = [new MemoryReporting(BEGINNING), await newAccount(api)];
  const inMemory = (id: string) => Promise.resolve(memory.current(id).report);
  const onServer = (id: string) => shop.admin.call("GET /reports/{id}", { params: { id } });
  const stages = [
    [memory, inMemory],
    [serverReporting(shop, owner), onServer],
  ] as const;
  return Promise.all(
    stages.map(async ([stage, read]) => {
      const { refusals, audience } = listener();
      const { cases } = await playReport(episode, stage, audience);
      const ends = cases.map(async (id) => {
        const { release, delivery, claims, measures } = await stage.read(id);
        return { delivery, claims, measures, graph: outline(release, (await read(id)).obligations) };
      });
      return { refusals, ends: await Promise.all(ends) };
    }),
  );
}

describe.concurrent("an episode ends through the API and the database as it does in memory", () => {
  it.for(SAMPLE)("%s", async ([name, episode], { expect }) => {
    const completions = name.startsWith("authority")
      ? (["reported"] as const)
      : name.startsWith("completion")
        ? (["reported", "observed"] as const)
        : (["observed"] as const);
    const plays =
      KINDS[episode.task] === "report"
        ? [endsOfReport(episode)]
        : completions.map((each) => endsOfAction(episode, each));
    for (const [inMemory, onServer] of await Promise.all(plays)) {
      expect(inMemory.ends).not.toEqual([]);
      expect(onServer).toEqual(inMemory);
    }
  });
});
