import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { TextButton } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import { shorten } from "@/lib/domain/text/phrases";
import { reasonOf } from "./obligation-details";
import { nameOf } from "./obligation-name";
import type { StatedObligation } from "./obligation-state";
import { StateTags } from "./state-tags";

const REASON_CHARS = 200;
/** In a longer list, what passes is folded away at first, so that the rest can be found. */
const UNFOLDED = 20;

interface ObligationListProps {
  obligations: StatedObligation[];
  chosenId: string | undefined;
  onChoose: (id: string) => void;
  details: (obligation: StatedObligation) => ReactNode;
}

/** The graph as a list, in order of dependency. The chosen obligation opens in place. */
export function ObligationList({ obligations, chosenId, onChoose, details }: ObligationListProps): ReactNode {
  const [shutId, setShutId] = useState<string>();
  const passes = ({ state }: StatedObligation): boolean => state === "pass";
  const [unfolded, setUnfolded] = useState(() =>
    obligations.some((each) => each.id === chosenId && passes(each)),
  );
  const whole = unfolded || obligations.length <= UNFOLDED;
  const shown = obligations.filter((each) => whole || each.id === chosenId || !passes(each));
  return (
    <ol aria-label="Obligations" className="-mx-4 -mb-3 divide-y border-t">
      {shown.map((obligation) => {
        const { id } = obligation;
        const open = id === chosenId && id !== shutId;
        return (
          <li key={id}>
            <button
              type="button"
              aria-expanded={open}
              onClick={() => {
                setShutId(open ? id : undefined);
                onChoose(id);
              }}
              className="grid w-full grid-cols-[auto_minmax(0,1fr)] gap-x-2 px-3 py-2 text-left -outline-offset-2 hover:bg-page"
            >
              <ChevronRight className={clsx("mt-0.75 size-3.5 text-faint", open && "rotate-90")} />
              <span className="flex flex-wrap items-center gap-1.5">
                <Text className="mr-auto font-semibold">{nameOf(id)}</Text>
                <StateTags obligation={obligation} />
              </span>
              {!open && (
                <Text className="col-start-2 text-soft">{shorten(reasonOf(obligation), REASON_CHARS)}</Text>
              )}
            </button>
            {open && <div className="space-y-2 pr-3 pb-3 pl-8.5">{details(obligation)}</div>}
          </li>
        );
      })}
      {shown.length < obligations.length && (
        <li className="py-2 pl-8.5">
          <TextButton onClick={() => setUnfolded(true)}>
            Show the {formatNumber(obligations.length - shown.length)} that pass
          </TextButton>
        </li>
      )}
    </ol>
  );
}
