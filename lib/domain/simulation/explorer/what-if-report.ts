import type { Simulation } from "@/lib/contracts/simulation";
import type { CoverageStatus } from "@/lib/contracts/source";
import { digestOfText } from "../../json/digest";
import type { Instant } from "../../obligation/obligation";
import type { Report } from "../../report/report";
import { DAY } from "../episode/episode";
import { MANAGER } from "../memory/cast";
import { MemoryReporting } from "../memory/memory-reporting";
import { Recorder } from "./recorder";
import { whatIf, type Supposition } from "./what-if";

type ReportSupposition = Supposition<MemoryReporting>;

function ofDataset(dataset: string): ReportSupposition[] {
  const publishes =
    (digest: string | null, status: CoverageStatus, text: string): ReportSupposition["play"] =>
    (stage) => {
      stage.publish(dataset, digest, { status, seen: null, expected: null });
      return Promise.resolve({ text });
    };
  return [
    {
      id: `replaced-${dataset}`,
      group: "evidence",
      label: `${dataset} is replaced`,
      hint: "Another file is uploaded.",
      play: publishes(digestOfText("another file"), "complete", `${dataset} gets another file.`),
    },
    {
      id: `down-${dataset}`,
      group: "evidence",
      label: `${dataset} is unavailable`,
      hint: "Its observer cannot read it.",
      play: publishes(null, "unavailable", `${dataset} becomes unavailable.`),
    },
  ];
}

function suppositionsOf({
  id,
  status,
  release,
  delivered,
  overdue,
  inputs,
  definition,
}: Report): ReportSupposition[] {
  const releases: ReportSupposition["play"] = async (stage) => ({
    text: "A manager releases it.",
    refusal: (await stage.release(id, DAY)).refusal,
  });
  const redefines: ReportSupposition["play"] = (stage) => {
    stage.nextDefinition = { version: definition.version + 1, at: stage.now, by: MANAGER };
    return Promise.resolve({ text: "A manager saves another version of the definition." });
  };
  const lapses: ReportSupposition["play"] = (stage) => {
    stage.pass(Math.max(0, (stage.current(id).report.release?.dueAt ?? 0) - stage.now));
    return Promise.resolve({ text: "Nobody opens it by its deadline." });
  };
  const opens: ReportSupposition["play"] = async (stage) => {
    const { delivery } = await stage.open(id);
    return {
      text:
        delivery === "delivered" ? "Somebody in its audience opens it." : "It has no audience to open it.",
    };
  };
  const [current, needs] = [status !== "stale", ["released"]];

  const offered: (ReportSupposition | false)[] = [
    !release && {
      id: "released",
      group: "authority",
      label: "A manager releases it",
      hint: "As limited, if it has limits.",
      play: releases,
    },
    ...(current ? [...new Set(inputs.map(({ dataset }) => dataset))].flatMap(ofDataset) : []),
    current && {
      id: "redefined",
      group: "evidence",
      label: "The definition changes",
      hint: "A manager saves another version.",
      play: redefines,
    },
    !delivered &&
      !overdue && {
        id: "undelivered",
        group: "completion",
        label: "Nobody opens it in time",
        hint: "Its deadline goes by.",
        needs,
        play: lapses,
      },
    !delivered && {
      id: "opened",
      group: "completion",
      label: "Its audience opens it",
      hint: "Which delivers it.",
      needs,
      play: opens,
    },
  ];
  return offered.filter((each) => each !== false);
}

/** `report` has caught up. */
export function whatIfReport(report: Report, now: Instant, on: string): Promise<Simulation> {
  function copy(): { stage: MemoryReporting; recorder: Recorder } {
    const stage = new MemoryReporting(now);
    stage.adopt(report);
    return { stage, recorder: new Recorder(stage) };
  }
  return whatIf({ id: report.id, title: report.title, suppositions: suppositionsOf(report), copy }, on);
}
