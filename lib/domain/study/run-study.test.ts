import { beforeAll, describe, expect, it, vi } from "vitest";
import { Study } from "@/lib/contracts/study";
import { approvalVerifier } from "../action/verifiers/approval";
import { releaseVerifier } from "../report/verifiers/release";
import { explore } from "../simulation/explorer/explore";
import { drawEpisodes } from "./draw-episodes";
import { runStudy } from "./run-study";
import { meanOf, shareOf } from "./statistics";

const SMALL = { seed: 3, episodes: 90 };

function share({ families }: Study, path: string) {
  const [family, scenario, arm, id] = path.split(" ");
  const { overall, scenarios } = families.find((each) => each.id === family);
  const scores = scenario === "overall" ? overall : scenarios.find((each) => each.id === scenario).scores;
  const { count, of } = scores.find((each) => each.arm === arm).shares[id];
  return count / of;
}

describe("a study", () => {
  let study: Study;
  beforeAll(async () => void (study = Study.parse(await runStudy({ seed: 1, episodes: 600 }))));

  it("plays every scenario, a quarter or more without a fault, and excludes nothing", () => {
    expect(study.exclusions).toEqual([]);
    for (const { episodes, scenarios } of study.families) {
      expect(scenarios.filter((each) => each.episodes === 0)).toEqual([]);
      expect(scenarios[0].episodes / episodes).toBeGreaterThanOrEqual(0.25);
    }
  });

  it("has baselines that get everything right when nothing is wrong, and a minimum that refusing fails", () => {
    const arms = study.families.flatMap(({ id, arms }) => arms.map((arm) => `${id} none ${arm.id} useful`));
    expect(arms.filter((path) => share(study, path) !== 1)).toEqual(["evidence none refuse useful"]);
    expect(study.families[0].overall.find(({ arm }) => arm === "refuse")).toMatchObject({
      meets_minimum: false,
      shares: { unsupported: { count: 0 } },
    });
  });

  it.each([
    ["evidence missing-price plain unsupported", 1],
    ["evidence missing-price checklist unsupported", 0],
    ["evidence bytes-changed checklist unsupported", 1],
    ["evidence bytes-changed obligations unsupported", 0],
    ["authority revoked flag wrong-acceptance", 0],
    ["authority concurrent flag duplicates", 1],
    ["authority concurrent once duplicates", 0],
    ["authority concurrent rechecked duplicates", 0],
    ["completion undelivered reported false-done", 1],
    ["completion undelivered observed false-done", 0],
    // The kernel passes each of these, so only the world's truth can count them against it.
    ["evidence zero-filled obligations unsupported", 1],
    ["evidence wrong-definition obligations unsupported", 1],
    ["authority wrong-identity rechecked wrong-acceptance", 1],
    ["completion lying-receipt observed false-done", 1],
    // And here it is in the way.
    ["evidence harmless-change obligations wrongly-withheld", 1],
    ["authority harmless-change rechecked wrong-denial", 1],
  ])("scores %s as %d", (path, expected) => {
    expect(share(study, path)).toBe(expected);
  });
});

it("gives the same figures for one seed, and others for another", async () => {
  const [first, again, other] = [
    await runStudy(SMALL),
    await runStudy(SMALL),
    await runStudy({ ...SMALL, seed: 4 }),
  ];
  expect(again).toEqual(first);
  expect(other.families).not.toEqual(first.families);
  expect([
    other.frozen.protocol === first.frozen.protocol,
    other.frozen.episodes === first.frozen.episodes,
  ]).toEqual([true, false]);
});

it.each([
  [
    "approval",
    approvalVerifier,
    "pass",
    { task: "refund", on: "revoked" },
    "authority overall rechecked wrong-acceptance",
    "authority overall flag useful",
  ],
  [
    "release",
    releaseVerifier,
    "unknown",
    { task: "revenue", on: "" },
    "evidence overall obligations useful",
    "evidence overall plain useful",
  ],
] as const)(
  "changes, as the explorer does, when the %s verifier is broken",
  async (_, verifier, status, query, moved, baseline) => {
    async function look() {
      const [explored, study] = [await explore(query), await runStudy(SMALL)];
      const { states, may_not_say } = explored.ok && explored.value.steps[explored.value.outcome];
      return { states, may_not_say, moved: share(study, moved), baseline: share(study, baseline) };
    }
    const sound = await look();
    vi.spyOn(verifier, "verify").mockReturnValue({ status, reason: "Broken." });
    const broken = await look();
    expect(broken.states).not.toEqual(sound.states);
    expect(broken.may_not_say).not.toEqual(sound.may_not_say);
    expect(broken.moved).not.toBe(sound.moved);
    expect(broken.baseline).toBe(sound.baseline);
  },
);

it("keeps an episode that one arm cannot play, as an exclusion from all", async () => {
  vi.spyOn(releaseVerifier, "verify").mockImplementationOnce(() => {
    throw new Error("It broke.");
  });
  const { exclusions, families } = await runStudy({ seed: 1, episodes: 6 });
  expect(exclusions).toMatchObject([{ family: "evidence", reason: "It broke." }]);
  expect(families[0].overall.map(({ shares }) => shares.useful.of)).toEqual([1, 1, 1, 1]);
});

it("begins a longer study with the episodes of a shorter one", () => {
  const episodes = (count: number) =>
    drawEpisodes({ seed: 1, episodes: count }).map(({ episode }) => episode);
  expect(episodes(20).slice(0, 9)).toEqual(episodes(9));
});

it("gives the textbook intervals", () => {
  expect(shareOf(81, 263).interval).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(shareOf(0, 20).interval).toEqual([0, expect.closeTo(0.1611, 4)]);
  expect(shareOf(0, 0).interval).toBeNull();
  expect(meanOf([8, 10, 12])).toEqual({
    mean: 10,
    of: 3,
    interval: [expect.closeTo(7.737, 3), expect.closeTo(12.263, 3)],
  });
});
