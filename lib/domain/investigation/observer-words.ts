import type { Observer } from "@/lib/contracts/desk";
import { counted, listed } from "../text/phrases";

/** What an observer's assignee and notes are kept under. No record's id has a colon. */
export function observerSubject(name: string): string {
  return `observer:${name}`;
}

/** Such as "2 checks and 1 source"; empty if nothing waits. */
export function describeWaiting({ waiting: { checks, sources, shared } }: Observer): string {
  const parts = [
    { count: checks, noun: "check" },
    { count: sources, noun: "source" },
    { count: shared, noun: "shared task" },
  ];
  return listed(parts.filter(({ count }) => count > 0).map(({ count, noun }) => counted(count, noun)));
}

export function describeSilence({ has_key, last_contact }: Observer): string {
  if (!has_key) return "Has no key";
  return last_contact === null ? "Never connected" : "Silent";
}

export function describeNeglect(observer: Observer): string {
  return `${describeSilence(observer)}, with ${describeWaiting(observer)} waiting`;
}
