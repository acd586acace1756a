import type { ArmScore, Study, StudyFamily, StudyQuery } from "@/lib/contracts/study";
import { digestOf, digestOfText } from "../json/digest";
import { actionTaskOf } from "../simulation/episode/action-task";
import { KINDS } from "../simulation/episode/conditions";
import type { Episode } from "../simulation/episode/episode";
import { definitionOf } from "../simulation/episode/report-task";
import { drawEpisodes, FAMILIES, HEALTHY_EVERY, scenariosOf, type Drawn } from "./draw-episodes";
import type { Family, Marks } from "./family";
import { meanOf, shareOf } from "./statistics";

const MINIMUM_USEFUL = 0.6;

const CAVEATS = [
  "The agent is scripted and the world is synthetic. No model ran, and no figure here is a rate that you should expect in use.",
  "Two episodes in three have a fault, each kind equally often, which is far more than in life. Overall figures follow from that mix, so read them by scenario.",
  "Times are assumptions: a person decides in 2 to 30 minutes and mends in 10 to 120, is always available, and never errs.",
  "Half of the faults of authority fall in the gap between the agent's check and its start. With a short gap, checking once would lose far less.",
  "Latency and recovery count only the episodes in which they arose for that arm, so compare them within a scenario.",
  "The faults, baselines and scoring were written by Obligo's makers. Observers declare coverage truthfully.",
  "Intervals reflect only the drawing of episodes. Orders of one episode are not independent, so the interval of missed items is too narrow.",
];

/** An episode's marks, in the order of its family's arms. */
type Played = Drawn & { marks: Marks[] };

function taskTerms({ task, faults }: Pick<Episode, "task" | "faults">): unknown {
  return KINDS[task] === "report" ? definitionOf({ task, faults }) : actionTaskOf({ task });
}

/** What is asked and what counts as success. Functions drop out, so it does not cover the code. */
function digestOfProtocol(): string {
  const families = FAMILIES.map((family) => ({
    ...family,
    scenarios: scenariosOf(family).map((each) => ({
      ...each,
      terms: each.tasks.map((task) => taskTerms({ ...each, task })),
    })),
  }));
  return digestOf(
    JSON.parse(JSON.stringify({ families, minimum: MINIMUM_USEFUL, healthyEvery: HEALTHY_EVERY })),
  );
}

function scoresOf({ arms, shares, costs }: Family, played: Played[]): ArmScore[] {
  return arms.map(({ id: arm }, index) => {
    const marks = played.flatMap((each) => each.marks[index] ?? []);
    const sum = (id: string, part: 0 | 1): number =>
      marks.reduce((total, each) => total + (each.shares[id]?.[part] ?? 0), 0);
    return {
      arm,
      shares: Object.fromEntries(shares.map(({ id }) => [id, shareOf(sum(id, 0), sum(id, 1))])),
      costs: Object.fromEntries(
        costs.map(({ id }) => [id, meanOf(marks.flatMap((each) => each.costs[id] ?? []))]),
      ),
    };
  });
}

function meetsMinimum({ shares: { useful } }: ArmScore): boolean {
  return useful !== undefined && useful.of > 0 && useful.count / useful.of >= MINIMUM_USEFUL;
}

function showFamily(family: Family, played: Played[]): StudyFamily {
  const { id, question, shares, costs } = family;
  return {
    id,
    question,
    arms: family.arms.map(({ id, label, description }) => ({ id, label, description })),
    shares,
    costs,
    episodes: played.length,
    overall: scoresOf(family, played).map((score) => ({ ...score, meets_minimum: meetsMinimum(score) })),
    scenarios: scenariosOf(family).map(({ id, label, description, counterexample }) => {
      const own = played.filter(({ scenario }) => scenario === id);
      return { id, label, description, counterexample, episodes: own.length, scores: scoresOf(family, own) };
    }),
  };
}

/** Plays identical episodes through each arm of a family, and scores them against the world's truth. */
export async function runStudy({ seed, episodes }: StudyQuery): Promise<Study> {
  const drawn = drawEpisodes({ seed, episodes });
  const frozen = {
    protocol: digestOfProtocol(),
    episodes: digestOfText(JSON.stringify(drawn.map(({ episode }) => episode))),
  };

  const played: Played[] = [];
  const exclusions: Study["exclusions"] = [];
  for (const [index, each] of drawn.entries()) {
    try {
      played.push({
        ...each,
        marks: await Promise.all(each.family.arms.map((arm) => arm.play(each.episode))),
      });
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      exclusions.push({ episode: index + 1, family: each.family.id, scenario: each.scenario, reason });
    }
  }
  const families = FAMILIES.map((family) =>
    showFamily(
      family,
      played.filter((each) => each.family === family),
    ),
  );
  return { seed, episodes, frozen, minimum_useful: MINIMUM_USEFUL, families, exclusions, caveats: CAVEATS };
}
