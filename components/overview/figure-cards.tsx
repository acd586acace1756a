import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { formatNumber } from "@/components/ui/wording";
import type { FigureFilter, Overview } from "@/lib/contracts/overview";
import { Breakdown, Footnote, Headline, type Part } from "./breakdown";
import { FigureLink, ProposedIn } from "./figure-link";
import { formatShare, formatWait, sumOf } from "./figures";
import { AUTHORITIES, keysOf, NO_DECISION, ROOT_CAUSES, SETTLERS, SPANS } from "./labels";

function partsOf<Key extends string>(
  labels: Record<Key, string>,
  tally: Partial<Record<NoInfer<Key>, number>>,
  filter: (key: Key) => FigureFilter,
  fill?: (key: Key) => Part["fill"],
): Part[] {
  return keysOf(labels).map((key) => ({
    label: labels[key],
    count: tally[key] ?? 0,
    filter: filter(key),
    fill: fill?.(key),
  }));
}

export function DecisionsCard({ decisions: { waits, median_ms, p90_ms } }: Overview): ReactNode {
  const decided = sumOf(waits, keysOf(SPANS));
  return (
    <Card title="Time to decision">
      {median_ms === null || p90_ms === null ? (
        <Headline figure={null}>
          People have decided none of these actions, so there is no time to give.
        </Headline>
      ) : (
        <>
          <Headline figure={formatWait(median_ms)}>
            median of the{" "}
            <FigureLink label="Decided by people" count={decided} filter={{ decision: "any" }} /> that people
            decided. <span className="whitespace-nowrap">90th percentile: {formatWait(p90_ms)}</span>
          </Headline>
          <Breakdown label="Decided in" parts={partsOf(SPANS, waits, (wait) => ({ wait }))} whole={decided} />
        </>
      )}
      <h3 className="border-t pt-2 text-sm text-faint">
        Not decided by people, and so left out of the times
      </h3>
      <dl className="grid gap-x-8 sm:grid-cols-2">
        {partsOf(NO_DECISION, waits, (wait) => ({ wait })).map((part) => (
          <div key={part.label} className="flex h-7 items-center justify-between">
            <dt className="text-soft">{part.label}</dt>
            <dd>
              <FigureLink {...part} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function UnresolvedCard({ as_of, unresolved: { ages, oldest_since } }: Overview): ReactNode {
  const count = sumOf(ages, keysOf(SPANS));
  return (
    <Card title="Age of unresolved work">
      {oldest_since === null ? (
        <Headline figure={null}>Nothing is unresolved.</Headline>
      ) : (
        <ProposedIn value={{}}>
          <Headline figure={formatWait(Date.parse(as_of) - Date.parse(oldest_since))}>
            for the oldest of <FigureLink label="Unresolved now" count={count} filter={{ age: "any" }} />{" "}
            unresolved
          </Headline>
          <Breakdown
            label="Unresolved for"
            parts={partsOf(
              SPANS,
              ages,
              (age) => ({ age }),
              () => "unknown",
            )}
            whole={count}
          />
        </ProposedIn>
      )}
      <Footnote>
        Counts all that is unresolved now, whatever the period, so that old work cannot drop out of sight.
      </Footnote>
    </Card>
  );
}

const SETTLER_FILLS = { observation: "pass", resolution: "accent", report: "unknown" } as const;

export function CompletionsCard({
  completions,
  statuses: { completed = 0, unresolved = 0 },
}: Overview): ReactNode {
  const { observation = 0 } = completions;
  const parts = partsOf(
    SETTLERS,
    completions,
    (settled_by) => ({ status: "completed", settled_by }),
    (key) => SETTLER_FILLS[key],
  );
  return (
    <Card title="Completions that were observed">
      {completed === 0 ? (
        <Headline figure={null}>Nothing has completed, so there is no share to give.</Headline>
      ) : (
        <>
          <Headline figure={formatShare(observation, completed)}>
            <FigureLink
              label="Observed"
              count={observation}
              filter={{ status: "completed", settled_by: "observation" }}
            />{" "}
            of <FigureLink label="Completed" count={completed} filter={{ status: "completed" }} /> completed
          </Headline>
          <Breakdown label="Completed on the word of" parts={parts} whole={completed} />
        </>
      )}
      {unresolved > 0 && (
        <Footnote>
          Leaves out <FigureLink label="Unresolved" count={unresolved} filter={{ status: "unresolved" }} />{" "}
          unresolved, which may or may not have taken effect.
        </Footnote>
      )}
    </Card>
  );
}

export function AuthoritiesCard({ authorities, total }: Overview): ReactNode {
  const parts = partsOf(
    AUTHORITIES,
    authorities,
    (authority) => ({ authority }),
    (key) => (key === "none" ? "neutral" : "accent"),
  );
  return (
    <Card title="Who authorized">
      <Breakdown label="Authorities" parts={parts} whole={total} />
      <Footnote>
        Shares of {formatNumber(total)} proposed, by what authorizes each now, or did when it started.
      </Footnote>
    </Card>
  );
}

export function InvalidationsCard({ invalidations: { actions, causes }, total }: Overview): ReactNode {
  const parts = partsOf(ROOT_CAUSES, causes, (cause) => ({ cause }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return (
    <Card title="Invalidations by cause">
      <Headline figure={formatShare(actions, total)}>
        <FigureLink label="Invalidated" count={actions} filter={{ cause: "any" }} /> of{" "}
        <FigureLink label="Proposed" count={total} filter={{}} /> proposed had an obligation stop holding
      </Headline>
      {actions > 0 && (
        <>
          <Breakdown label="Causes" parts={parts} whole={actions} />
          <Footnote>
            Shares of those {formatNumber(actions)}. An action counts once under each of its causes, however
            many obligations fell with it.
          </Footnote>
        </>
      )}
    </Card>
  );
}
