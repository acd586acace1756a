import { canonicalJson } from "../json/digest";
import { isOpen, liveApprovals, SYSTEM, type Action } from "./action";
import { advance } from "./advance";
import { assessRevision } from "./assess-revision";
import { elapse } from "./deadlines";
import { ruling, standing, type Progress } from "./progress";
import { findObjection } from "./repeats";
import type { News, World } from "./world";

function differs(before: Action, after: Action): boolean {
  const outline = (action: Action): string => canonicalJson([action.binding, standing(action)]);
  return outline(before) !== outline(after);
}

function hear(progress: Progress, news: News): Progress {
  const { action } = progress;
  const { at, by } = news;
  if (!isOpen(action)) return progress;

  switch (news.type) {
    case "config.saved": {
      const assessment = assessRevision(action, action.content, news, Math.max(at, action.updatedAt));
      return advance(progress, {
        at,
        by,
        cause: "config-changed",
        facts: { assessment },
        event: (after) =>
          differs(action, after) ? { type: "action.reassessed", data: ruling(after) } : null,
      });
    }
    case "membership.set": {
      const stillEntitled = (groups: string[]): boolean =>
        news.roles.includes("reviewer") && groups.every((group) => news.groups.includes(group));
      const lost = liveApprovals(action).find(
        (each) => each.by.id === news.person && !stillEntitled(each.groups),
      );
      if (!lost) return progress;
      return advance(progress, {
        at,
        by,
        cause: "approver-removed",
        voidsApprovals: true,
        facts: {},
        event: (after) => ({
          type: "approver.removed",
          data: { ...standing(after), decision: lost.id, approver: lost.by },
        }),
      });
    }
  }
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
    facts: { repeatOf: objection.action },
    event: (after) => ({
      type: "action.repeated",
      data: { ...standing(after), repeat_of: objection.action },
    }),
  });
}

/**
 * Replays, in order, all that has happened since the action was last saved. Looking only at the present
 * would miss a reviewer who was removed and restored, or a config that was changed and changed back.
 */
export function catchUp(action: Action, world: World): Progress {
  const heard = world.news.reduce<Progress>((progress, news) => hear(elapse(progress, news.at), news), {
    action,
    events: [],
  });
  return elapse(noticeObjection(heard, world), world.now);
}
