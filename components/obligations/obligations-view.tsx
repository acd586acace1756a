import clsx from "clsx";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Segmented } from "@/components/ui/segmented";
import { Loading } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { ObligationDetails, reasonOf } from "./obligation-details";
import { ObligationList } from "./obligation-list";
import { nameOf } from "./obligation-name";
import { firstUnmet, type StatedGraph, type StatedObligation } from "./obligation-state";
import { StateTags } from "./state-tags";

const ObligationGraph = dynamic(async () => (await import("./obligation-graph")).ObligationGraph, {
  ssr: false,
  loading: () => <Loading what="the graph" />,
});

const LAYOUTS = [
  { value: "graph", label: "Graph" },
  { value: "list", label: "List" },
] as const;

/** Tailwind's `md`. */
const ROOM_FOR_A_GRAPH = "(min-width: 48rem)";

interface ObligationsViewProps extends StatedGraph {
  /** What the kind of case adds to one obligation's details. */
  more: (obligation: StatedObligation) => ReactNode;
  /** Sits under the headline. */
  notice?: ReactNode;
  /** Sits beside the details. */
  children: ReactNode;
}

/** The obligations of any kind of case, as a graph or a list. The layout and the chosen one are in the URL. */
export function ObligationsView({
  headline,
  obligations,
  more,
  notice,
  children,
}: ObligationsViewProps): ReactNode {
  const params = useUrlParams();
  const [usual] = useState<"graph" | "list">(() => (matchMedia(ROOM_FOR_A_GRAPH).matches ? "graph" : "list"));
  const layout = LAYOUTS.find(({ value }) => value === params.get("layout"))?.value ?? usual;
  const chosen = obligations.find(({ id }) => id === params.get("obligation")) ?? firstUnmet(obligations);

  const details = (obligation: StatedObligation): ReactNode => (
    <>
      <p>
        <FoldedText>{reasonOf(obligation)}</FoldedText>
      </p>
      <ObligationDetails obligation={obligation}>{more(obligation)}</ObligationDetails>
    </>
  );

  return (
    <div className="@container">
      <div className="grid grid-cols-1 items-start gap-3 @2xl:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
        <Card
          className={clsx("*:first:flex-nowrap", layout === "graph" && "col-span-full")}
          title={
            <span aria-live="polite">
              <Text>{headline}</Text>
            </span>
          }
          aside={
            <Segmented
              label="Show as"
              className="shrink-0 self-start"
              value={layout}
              choices={LAYOUTS}
              onChange={(value) => setUrlParams({ layout: value === usual ? null : value })}
            />
          }
        >
          {notice}
          {layout === "graph" ? (
            <ObligationGraph
              obligations={obligations}
              chosenId={chosen?.id}
              onChoose={({ id, count }) =>
                setUrlParams({ obligation: id, ...(count > 1 && { layout: "list" }) })
              }
            />
          ) : (
            <ObligationList
              obligations={obligations}
              chosenId={chosen?.id}
              onChoose={(id) => setUrlParams({ obligation: id })}
              details={details}
            />
          )}
        </Card>
        {layout === "graph" && chosen && (
          <Card
            key={chosen.id}
            title={<Text>{nameOf(chosen.id)}</Text>}
            aside={<StateTags obligation={chosen} />}
          >
            {details(chosen)}
          </Card>
        )}
        {children}
      </div>
    </div>
  );
}
