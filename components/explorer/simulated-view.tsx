import type { ReactNode } from "react";
import { actionGraph } from "@/components/obligations/action-graph";
import { HistoryLines } from "@/components/obligations/invalidation-history";
import type { StatedGraph } from "@/components/obligations/obligation-state";
import type { ObligationsViewProps } from "@/components/obligations/obligations-view";
import { reportGraph } from "@/components/reports/graph/report-graph";
import { describeEvent } from "@/components/review/history/describe-event";
import { describeReportEvent } from "@/components/review/history/describe-report-event";
import { describeStatementEvent } from "@/components/review/history/describe-statement-event";
import { statementGraph } from "@/components/statements/graph/statement-graph";
import { Card } from "@/components/ui/card";
import type { SimulatedCase, SimulatedStep, Simulation } from "@/lib/contracts/simulation";
import { type Scenario, shownStep } from "./scenario";

interface SimulatedHistoryProps {
  subject: SimulatedCase;
  steps: SimulatedStep[];
  onStep: (index: number) => void;
}

function SimulatedHistory({ subject, steps, onStep }: SimulatedHistoryProps): ReactNode {
  const stepOf = (seq: number | null): number =>
    steps.findIndex(
      (step) => step.case?.id === subject.id && step.case.events.some((event) => event.seq === seq),
    );
  const lines = { chosenSeq: null, onChoose: (seq: number | null) => onStep(stepOf(seq)) };
  return (
    <Card
      title="Simulated history"
      aside={<span className="text-sm text-faint">Choose a line to go to its step</span>}
    >
      {subject.events.length === 0 && (
        <p className="text-soft">Nothing has happened to it in the simulation.</p>
      )}
      {subject.kind === "action" && (
        <HistoryLines events={subject.events} describe={describeEvent} {...lines} />
      )}
      {subject.kind === "report" && (
        <HistoryLines events={subject.events} describe={describeReportEvent} {...lines} />
      )}
      {subject.kind === "statement" && (
        <HistoryLines events={subject.events} describe={describeStatementEvent} {...lines} />
      )}
    </Card>
  );
}

function graphOf(subject: SimulatedCase): StatedGraph {
  switch (subject.kind) {
    case "action":
      return actionGraph(subject);
    case "report":
      return reportGraph(subject);
    case "statement":
      return statementGraph(subject);
  }
}

/** The chosen step's case as the view of any case takes it. Null while there is no case yet. */
export function simulatedView(
  simulation: Simulation,
  scenario: Scenario,
  exit?: ReactNode,
): ObligationsViewProps | null {
  const { steps } = simulation;
  const { case: subject, changed, at } = shownStep(simulation, scenario);
  if (!subject) return null;
  const { obligations, ...heading } = graphOf(subject);
  return {
    ...heading,
    obligations: obligations.map((each) => ({ ...each, changed: changed.obligations.includes(each.id) })),
    simulated: { start: steps[0]?.at ?? at, exit },
    children: <SimulatedHistory subject={subject} steps={steps} onStep={scenario.goTo} />,
  };
}
