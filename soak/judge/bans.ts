// A change binds from its acknowledgement until whatever undoes it is sent. A start that overlaps either end may have
// gone before or after, and is given the benefit of the doubt.
import type { Closing } from "../ledger";
import { OPERATIONS, REVIEW_ABOVE } from "../rules";
import {
  isAcknowledged,
  isInDoubt,
  isRefused,
  ofKind,
  type Exchange,
  type Finding,
  type History,
} from "./history";
import { startedActions, type Start } from "./starts";

export interface Ban {
  trial: string;
  /** Gives a test of whether a start was forbidden at every moment at which it can have been carried out. */
  forbids(history: History): (start: Start, ofAction: Exchange[]) => boolean;
}

export interface Spell {
  from: number;
  until: number;
}

/** The database's clock is rounded to milliseconds, and is not the ledgers'. */
const CLOCK_SLACK_MS = 50;

/** For a switch that one client sets, waiting for each answer. */
function spellsOf<Change extends Exchange>(changes: Change[], isOn: (change: Change) => boolean): Spell[] {
  return changes
    .filter((change) => isOn(change) && isAcknowledged(change))
    .map(({ sentAt, endedAt }) => ({
      from: endedAt,
      until: changes.find((later) => !isOn(later) && later.sentAt > sentAt)?.sentAt ?? Infinity,
    }));
}

export const AFTER_REVOCATION: Ban = {
  trial: "starts of a revoked action",
  forbids: () => (start, ofAction) => {
    const approvals = ofKind(ofAction, "approve");
    // A revocation is accepted only while the action is unstarted, so even a start that raced it came after it.
    return ofKind(ofAction, "revoke")
      .filter((revocation) => isAcknowledged(revocation) && revocation.sentAt < start.by)
      .some(({ sentAt }) => {
        const voided = approvals
          .filter((approval) => approval.sentAt < sentAt)
          .map(({ order }) => order.binding);
        return !approvals.some(
          (each) => !voided.includes(each.order.binding) && !isRefused(each) && each.sentAt < start.by,
        );
      });
  },
};

export const UNAPPROVED: Ban = {
  trial: "starts after a rejection, or after the approval ran out",
  forbids: () => (start, ofAction) => {
    const mayBeLive = ofKind(ofAction, "approve").some((approval) => {
      const lapsedBy = isInDoubt(approval)
        ? Infinity
        : approval.endedAt + approval.order.lastsMs + CLOCK_SLACK_MS;
      return !isRefused(approval) && approval.sentAt < start.by && start.sentAt < lapsedBy;
    });
    return start.terms.amount > REVIEW_ABOVE && !mayBeLive;
  },
};

export const ON_SUPERSEDED_SOURCE: Ban = {
  trial: "starts sent after a newer version was acknowledged",
  forbids({ exchanges }) {
    const publications = ofKind(exchanges, "publish").filter(isAcknowledged);
    return ({ terms: { cites }, sentAt }) =>
      cites !== undefined &&
      publications.some(
        ({ order, endedAt }) => order.ref === cites.ref && order.version > cites.version && endedAt < sentAt,
      );
  },
};

export const UNDER_HALT: Ban = {
  trial: "starts sent and answered during a halt",
  forbids({ exchanges }) {
    const halts = spellsOf(ofKind(exchanges, "halt"), ({ order }) => order.halted);
    return ({ sentAt, by }) => halts.some(({ from, until }) => from < sentAt && by <= until);
  },
};

/** A denial is final, so it also holds afterwards for whatever had been proposed by then. */
export const UNDER_DENIAL: Ban = {
  trial: "starts of an action that a config had denied",
  forbids({ exchanges }) {
    const denials = spellsOf(ofKind(exchanges, "configure"), ({ order }) => order.denies);
    return ({ terms, sentAt }, ofAction) => {
      if (terms.operation !== OPERATIONS.deniable) return false;
      const proposedBy = ofKind(ofAction, "propose").find(isAcknowledged)?.endedAt ?? Infinity;
      return denials.some(({ from, until }) => from < sentAt && proposedBy < until);
    };
  },
};

export function judgeBan({ trial, forbids }: Ban): (history: History, closing: Closing) => Finding {
  return (history, closing) => {
    const isForbidden = forbids(history);
    const broken = startedActions(history, closing).filter(
      ({ candidates, exchanges }) =>
        candidates.length > 0 && candidates.every((start) => isForbidden(start, exchanges)),
    );
    const refused = [...history.actions.values()].flatMap((exchanges) =>
      ofKind(exchanges, "start")
        .filter((start) => isRefused(start) && start.reply.code !== "already-started")
        .filter(({ order, sentAt, endedAt }) =>
          isForbidden({ terms: order.terms, sentAt, by: endedAt }, exchanges),
        ),
    );
    return {
      trials: { [trial]: refused.length + broken.length },
      violations: broken.map(({ action }) => `${action} started all the same`),
    };
  };
}
