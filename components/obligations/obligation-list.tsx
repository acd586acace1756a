import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Text } from "@/components/ui/text";
import { shorten } from "@/lib/domain/text/phrases";
import { reasonOf } from "./obligation-details";
import { nameOf } from "./obligation-name";
import type { StatedObligation } from "./obligation-state";
import { StateTags } from "./state-tags";

const REASON_CHARS = 200;

interface ObligationListProps {
  obligations: StatedObligation[];
  chosenId: string | undefined;
  onChoose: (id: string) => void;
  details: (obligation: StatedObligation) => ReactNode;
}

/** The graph as a list, in order of dependency. The chosen obligation opens in place. */
export function ObligationList({ obligations, chosenId, onChoose, details }: ObligationListProps): ReactNode {
  const [shutId, setShutId] = useState<string>();
  return (
    <ol aria-label="Obligations" className="-mx-4 -mb-3 divide-y border-t">
      {obligations.map((obligation) => {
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
    </ol>
  );
}
