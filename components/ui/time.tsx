"use client";

import clsx from "clsx";
import { createContext, type ReactNode, use } from "react";
import { useClock } from "./clock";
import { roughSpan } from "./wording";

const JUST_NOW_MS = 45_000;
const URGENT_MS = 15 * 60_000;
const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "long" });
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function relative(aheadMs: number): string {
  if (aheadMs > 2000) return `in ${roughSpan(aheadMs)}`;
  return -aheadMs < JUST_NOW_MS ? "just now" : `${roughSpan(-aheadMs)} ago`;
}

/** When a simulation began. Its clock is not ours, so the times inside it are told from there. */
export const SimulationStart = createContext<string | undefined>(undefined);

function sinceStart(ms: number): string {
  return ms < 0 ? `${roughSpan(-ms)} before step 1` : `at +${roughSpan(ms)}`;
}

/** With its zone. */
export function exactTime(at: string): string {
  return EXACT.format(new Date(at));
}

function Stamp({ at, className, children }: { at: string; className?: string; children: string }): ReactNode {
  return (
    <time dateTime={at} title={exactTime(at)} className={clsx("whitespace-nowrap", className)}>
      {children}
    </time>
  );
}

/** "3 min ago" or "in 2 h", with the exact time and zone on hover. */
export function RelativeTime({ at }: { at: string }): ReactNode {
  const start = use(SimulationStart);
  const fromNow = useClock((nowMs) => relative(Date.parse(at) - nowMs));
  if (start === undefined) return <Stamp at={at}>{fromNow}</Stamp>;
  return <span title="On the simulation’s clock">{sinceStart(Date.parse(at) - Date.parse(start))}</span>;
}

/** To the second, for setting beside another system's log. The day is told unless it is that of `after`. */
export function ClockTime({ at, after }: { at: string; after?: string }): ReactNode {
  const day = DAY.format(new Date(at));
  const sameDay = after !== undefined && DAY.format(new Date(after)) === day;
  return (
    <>
      <Stamp at={at} className="tabular-nums">
        {CLOCK.format(new Date(at))}
      </Stamp>
      {!sameDay && <span className="block print:hidden">{day}</span>}
    </>
  );
}

export function TimeLeft({ until }: { until: string }): ReactNode {
  const endMs = Date.parse(until);
  const text = useClock((nowMs) => (endMs > nowMs ? `${roughSpan(endMs - nowMs)} left` : "Expired"));
  const urgent = useClock((nowMs) => endMs - nowMs < URGENT_MS);
  return (
    <Stamp at={until} className={clsx(urgent && "font-medium text-fail")}>
      {text}
    </Stamp>
  );
}
