import type { Closing, FinalAction } from "../ledger";
import { ofKind, type Finding, type History } from "./history";

function faultOf({ id, status }: FinalAction, tookEffect: boolean, desk: Set<string>): string | undefined {
  if (status === "completed") return tookEffect ? undefined : "is completed, but the provider made no effect";
  if (status === "failed") return tookEffect ? "has failed, but the provider made its effect" : undefined;
  return desk.has(id) ? undefined : `is ${status}, and is not on the desk`;
}

export function judgeSettlement({ actions, effects }: History, closing: Closing): Finding {
  const desk = new Set(closing.desk);
  const started = closing.actions.filter((final) => final.started);
  const names = new Set(started.map(({ action }) => action));
  const unreported = started.filter(({ action }) => ofKind(actions.get(action) ?? [], "report").length === 0);
  const withEffect = unreported.filter(({ action }) => effects.has(action)).length;
  return {
    trials: {
      "started actions never reported, with an effect": withEffect,
      "without one": unreported.length - withEffect,
    },
    figures: [
      `${started.length.toLocaleString("en")} started, and ${desk.size.toLocaleString("en")} are on the desk`,
    ],
    violations: [
      ...started.flatMap((final) => {
        const fault = faultOf(final, effects.has(final.action), desk);
        return fault ? `${final.action} ${fault}` : [];
      }),
      ...[...effects.keys()]
        .filter((action) => !names.has(action))
        .map((action) => `${action} took effect, but has no start`),
      ...closing.incidents.map((incident) => `No client gave cause for the incident ${incident}`),
    ],
  };
}
