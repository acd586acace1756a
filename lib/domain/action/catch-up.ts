import { inOrder, standing, SYSTEM } from "../obligation/history";
import { afterPublication } from "../source/citation";
import type { Publication } from "../source/source";
import { isOpen, liveApprovals, type Action } from "./action";
import { advance } from "./advance";
import { assessRevision } from "./assess-revision";
import { elapse } from "./deadlines";
import { findingsOf } from "./gather-evidence";
import { lookAround } from "./look-around";
import { ruling, type Progress } from "./progress";
import { findObjection } from "./repeats";
import { withEvidence } from "./with-evidence";
import type { News, VersionedConfig, World } from "./world";

type Published = Publication & { type: "source.published"; key: string };

function hearConfig(progress: Progress, news: News & VersionedConfig, world: World): Progress {
  const { action } = progress;
  const assessment = assessRevision(action, action.content, news, Math.max(news.at, action.asOf));
  return advance(progress, {
    at: news.at,
    by: news.by,
    cause: "config-changed",
    facts: withEvidence({ ...action, assessment }, news, world, action.citations),
    quiet: true,
    event: (after) => ({ type: "action.reassessed", data: ruling(after) }),
  });
}

function hearMembership(progress: Progress, news: Extract<News, { type: "membership.set" }>): Progress {
  const stillEntitled = (groups: string[]): boolean =>
    news.roles.includes("reviewer") && groups.every((group) => news.groups.includes(group));
  const lost = liveApprovals(progress.action).find(
    ({ by, groups }) => by.id === news.person && !stillEntitled(groups),
  );
  if (!lost) return progress;
  return advance(progress, {
    at: news.at,
    by: news.by,
    cause: "approver-removed",
    voidsApprovals: true,
    facts: {},
    event: (after) => ({
      type: "approver.removed",
      data: { ...standing(after), decision: lost.id, approver: lost.by },
    }),
  });
}

function configOf({ assessment }: Action, world: World): VersionedConfig {
  const saved = world.news.filter((news) => news.type === "config.saved");
  return saved.find(({ version }) => version === assessment.configVersion) ?? world.earlierConfig;
}

function hearPublication(progress: Progress, { type: _, key, ...source }: Published, world: World): Progress {
  const { action } = progress;
  const before = action.citations.find((each) => each.key === key);
  if (!before || source.seq <= (before.source?.seq ?? 0)) return progress;

  const citation = afterPublication(before, source, world.source(key));
  const citations = action.citations.map((each) => (each === before ? citation : each));
  const findings = findingsOf(action, citations, configOf(action, world).config, world);
  const data = { ref: before.ref, from: before.source?.version ?? null, to: source.version };
  const readable = data.from === data.to && source.coverage.status === "complete";
  return advance(progress, {
    at: source.at,
    by: source.by,
    cause: data.from !== data.to || readable ? "source-changed" : "source-unknown",
    facts: { citations, findings },
    quiet: data.from === data.to,
    event: (after) => ({
      type: "source.changed",
      data: { ...standing(after), ...data, coverage: source.coverage.status },
    }),
  });
}

function hear(progress: Progress, news: News | Published, world: World): Progress {
  if (!isOpen(progress.action)) return progress;
  switch (news.type) {
    case "config.saved":
      return hearConfig(progress, news, world);
    case "membership.set":
      return hearMembership(progress, news);
    case "source.published":
      return hearPublication(progress, news, world);
  }
}

function unheard(action: Action, world: World): (News | Published)[] {
  if (!isOpen(action)) return [];
  const publications = action.citations.map(({ key }) =>
    world.source(key).publications.map((each): Published => ({ ...each, type: "source.published", key })),
  );
  return inOrder<News | Published>([world.news, ...publications]);
}

function noticeObjection(progress: Progress, world: World): Progress {
  const objection =
    progress.action.repeatOf === null ? findObjection(progress.action, world.objections) : undefined;
  if (!objection) return progress;
  const elapsed = elapse(progress, Math.min(objection.at, world.now));
  if (!isOpen(elapsed.action)) return elapsed;
  return advance(elapsed, {
    at: objection.at,
    by: SYSTEM,
    cause: "rejected",
    facts: { repeatOf: objection.action, grants: [] },
    event: (after) => ({
      type: "action.repeated",
      data: { ...standing(after), repeat_of: objection.action },
    }),
  });
}

/**
 * Replays, in order, all that has happened since the action was last saved. Looking only at the present
 * would miss a source that went from 7 to 8 and back, or a reviewer who was removed and restored.
 */
export function catchUp(action: Action, world: World): Progress {
  const heard = unheard(action, world).reduce<Progress>(
    (progress, news) => hear(elapse(progress, news.at), news, world),
    { action, events: [] },
  );
  return lookAround(elapse(noticeObjection(heard, world), world.now), world);
}
