import type { Closing, FinalAction } from "../ledger";
import { isAcknowledged, type Exchange, type Finding, type History } from "./history";

const READS = ["read", "wait", "probe"];

function isKept({ order, reply }: Exchange, closing: Closing, final: FinalAction | undefined): boolean {
  switch (order.kind) {
    case "propose":
      return final !== undefined && final.id === reply.id;
    case "revise":
      return final !== undefined && final.revision >= Number(reply.revision);
    case "approve":
      return final?.approved.includes(order.binding) === true;
    case "revoke":
      return final?.revoked === true;
    case "reject":
      return final?.status === "rejected";
    case "cancel":
      return final?.status === "cancelled";
    case "start":
      return final?.started === true;
    case "report":
      return final?.report === order.result;
    case "observe":
      return final?.effects.includes(order.effect) === true;
    case "publish":
      return closing.publications.some(({ ref, version }) => ref === order.ref && version === order.version);
    case "configure":
      return closing.configDigests.includes(String(reply.digest));
    case "halt":
      return closing.haltReasons.includes(order.reason);
    case "read":
    case "wait":
    case "probe":
      return true;
  }
}

export function judgeWrites({ exchanges, faults }: History, closing: Closing): Finding {
  const finals = new Map(closing.actions.map((final) => [final.action, final]));
  const writes = exchanges.filter(
    (exchange) => isAcknowledged(exchange) && !READS.includes(exchange.order.kind),
  );
  const lost = writes.filter((write) => {
    const final = "action" in write.order ? finals.get(write.order.action) : undefined;
    return !isKept(write, closing, final);
  });
  const twins = closing.actions.filter((final) => finals.get(final.action) !== final);

  function beforeLast(kind: string): number {
    const last = Math.max(...faults.filter((fault) => fault.kind === kind).map(({ from }) => from));
    return writes.filter(({ endedAt }) => endedAt < last).length;
  }
  return {
    trials: {
      "writes acknowledged before a crash of the database": beforeLast("crash-database"),
      "before a server was killed": beforeLast("kill-server"),
      "replies dropped": exchanges.filter(({ reply }) => reply.code === "dropped").length,
      "requests repeated to a second server": exchanges.filter(({ repeat }) => repeat).length,
    },
    violations: [
      ...lost.map(({ order }) => `This was acknowledged, and is gone: ${JSON.stringify(order)}`),
      ...twins.map(({ action }) => `${action} was made twice`),
    ],
  };
}
