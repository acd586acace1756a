import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Overview } from "@/lib/contracts/overview";
import { OVERVIEW } from "@/lib/contracts/overview-limits";
import { Footnote } from "./breakdown";
import { FigureLink } from "./figure-link";
import { formatShare, sumOf } from "./figures";
import { RULINGS } from "./labels";

const { percent, decisions } = OVERVIEW.nearlyAlways;
const OTHERS = ["edited", "rejected", "grant", "undecided"] as const;

function Rule({ id: rule, rulings, nearly_always }: Overview["rules"][number]): ReactNode {
  const { approved = 0 } = rulings;
  const decided = sumOf(rulings, ["approved", "edited", "rejected"]);
  return (
    <li className="grid grid-cols-1 items-center gap-x-6 gap-y-1 py-2 xl:grid-cols-[minmax(0,1fr)_18rem_26rem]">
      <div className="flex flex-wrap items-center gap-x-2">
        <Text mono>{rule}</Text>
        {nearly_always && <Tag tone="accent">Nearly always approved</Tag>}
        {decided > 0 && decided < decisions && (
          <span className="text-sm text-faint">Too few decisions to say</span>
        )}
      </div>
      {decided === 0 ? (
        <p className="text-soft">No decisions yet</p>
      ) : (
        <p className="text-soft">
          <strong className="inline-block w-12 font-semibold text-ink tabular-nums">
            {formatShare(approved, decided)}
          </strong>{" "}
          <FigureLink
            label={`${rule}, approved unchanged`}
            count={approved}
            filter={{ rule, decision: "approved" }}
          />{" "}
          of <FigureLink label={`${rule}, decided`} count={decided} filter={{ rule, decision: "any" }} />{" "}
          approved unchanged
        </p>
      )}
      <dl className="grid grid-cols-2 gap-x-4 text-sm sm:grid-cols-4">
        {OTHERS.map((decision) => (
          <div key={decision} className="flex h-6 items-center gap-2 whitespace-nowrap">
            <dt className="text-faint">{RULINGS[decision]}</dt>
            <dd>
              <FigureLink
                label={`${rule}, ${RULINGS[decision].toLowerCase()}`}
                count={rulings[decision] ?? 0}
                filter={{ rule, decision }}
              />
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}

export function RulesCard({ rules, more_rules }: Overview): ReactNode {
  return (
    <Card title="Rules that people approve nearly always" className="lg:col-span-2">
      <p className="text-soft">
        {rules.some(({ nearly_always }) => nearly_always)
          ? "A marked rule may be costing attention that it does not need. It is marked"
          : "None in this period. A review rule is marked"}{" "}
        when people approved at least {percent}% of its actions unchanged, in at least {decisions} decisions.
      </p>
      {rules.length > 0 && (
        <>
          <ul aria-label="Review rules" className="divide-y border-y">
            {rules.map((rule) => (
              <Rule key={rule.id} {...rule} />
            ))}
          </ul>
          <Footnote>
            Grants and undecided actions are outside each rate. An action counts under every review rule that
            matches it.
            {more_rules && ` Only ${OVERVIEW.rules} rules are shown: the marked ones, then the most decided.`}
          </Footnote>
        </>
      )}
    </Card>
  );
}
