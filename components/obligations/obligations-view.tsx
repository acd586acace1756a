import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Segmented } from "@/components/ui/segmented";
import { Loading } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { SimulationStart } from "@/components/ui/time";
import { ObligationDetails, reasonOf } from "./obligation-details";
import { ObligationList } from "./obligation-list";
import { nameOf } from "./obligation-name";
import { firstUnmet, type StatedGraph, type StatedObligation } from "./obligation-state";
import { ObligationsGrid } from "./obligations-grid";
import { SimulationMark } from "./simulation-mark";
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

export interface ObligationsViewProps extends StatedGraph {
  /** What the kind of case adds to one obligation's details. */
  more?: (obligation: StatedObligation) => ReactNode;
  /** Sits under the headline. */
  notice?: ReactNode;
  /** Marks it all as simulated. `start` is where its clock begins, and `exit` leads back to a real case. */
  simulated?: { start: string; exit?: ReactNode };
  /** Sits beside the graph, or under it where the graph needs the whole width. */
  side?: ReactNode;
  /** Sits beside the details. */
  children: ReactNode;
}

/** The obligations of any kind of case, as a graph or a list. The layout and the chosen one are in the URL. */
export function ObligationsView({
  headline,
  blamed,
  obligations,
  more,
  notice,
  simulated,
  side,
  children,
}: ObligationsViewProps): ReactNode {
  const params = useUrlParams();
  const [usual] = useState<"graph" | "list">(() => (matchMedia(ROOM_FOR_A_GRAPH).matches ? "graph" : "list"));
  const layout = LAYOUTS.find(({ value }) => value === params.get("layout"))?.value ?? usual;
  const named = (wanted: string | null | undefined): StatedObligation | undefined =>
    obligations.find(({ id }) => id === wanted);
  const chosen = named(params.get("obligation")) ?? named(blamed) ?? firstUnmet(obligations);

  const details = (obligation: StatedObligation): ReactNode => (
    <>
      <p>
        <FoldedText>{reasonOf(obligation)}</FoldedText>
      </p>
      <ObligationDetails obligation={obligation}>{more?.(obligation)}</ObligationDetails>
    </>
  );

  const graph = (
    <Card
      className={simulated ? "@2xl:*:first:flex-nowrap" : "*:first:flex-nowrap"}
      mark={simulated && <SimulationMark />}
      title={
        <span aria-live="polite">
          <Text>{headline}</Text>
        </span>
      }
      aside={
        <>
          {simulated?.exit}
          <Segmented
            label="Show as"
            className="shrink-0 self-start"
            value={layout}
            choices={LAYOUTS}
            onChange={(value) => setUrlParams({ layout: value === usual ? null : value })}
          />
        </>
      }
    >
      {notice}
      {layout === "graph" ? (
        <ObligationGraph
          obligations={obligations}
          chosenId={chosen?.id}
          onChoose={({ id, count }) => setUrlParams({ obligation: id, ...(count > 1 && { layout: "list" }) })}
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
  );

  return (
    <SimulationStart value={simulated?.start}>
      <ObligationsGrid
        graph={graph}
        details={
          layout === "graph" &&
          chosen && (
            <Card
              key={chosen.id}
              title={<Text>{nameOf(chosen.id)}</Text>}
              aside={<StateTags obligation={chosen} />}
            >
              {details(chosen)}
            </Card>
          )
        }
        history={children}
        side={side}
        dashed={simulated !== undefined}
      />
    </SimulationStart>
  );
}
