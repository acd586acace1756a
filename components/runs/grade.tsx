import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { STATES } from "@/components/obligations/obligation-state";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Segmented } from "@/components/ui/segmented";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { LIMITS } from "@/lib/contracts/limits";
import { ObligationStatus } from "@/lib/contracts/obligation";
import type { Run } from "@/lib/contracts/run";

const OUTCOMES = ObligationStatus.options.map((value) => ({ value, label: STATES[value].word }));

function GradeDialog({ run: { id, grade }, onClose }: { run: Run; onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const request = useApiMutation("POST /runs/{id}/grades");
  const [outcome, setOutcome] = useState(grade?.outcome ?? "unknown");
  const [task, setTask] = useState(grade?.task ?? "");
  const body = { outcome, task: task.trim() || undefined };
  return (
    <FormDialog
      title="Did this run reach its goal?"
      verb="Save the grade"
      request={request}
      fields={["task"]}
      onSubmit={() => request.mutate({ account, params: { id }, body }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <Segmented label="Outcome" value={outcome} choices={OUTCOMES} onChange={setOutcome} />
      <TextField
        label="Task (optional)"
        hint="Runs with the same task count as trials of it."
        error={fieldError(request.error, "task")}
        maxLength={LIMITS.nameChars}
        value={task}
        onChange={({ target }) => setTask(target.value)}
      />
      <p className="text-soft">
        Grade the result alone: properties judge how it got there. Cohorts that already hold this run keep the
        outcome that it had.
      </p>
    </FormDialog>
  );
}

/** Whose word a run's outcome is, and a way to give one. */
export function Grade({ run }: { run: Run }): ReactNode {
  const { can } = useConsole();
  const [grading, setGrading] = useState(false);
  const { grade } = run;
  return (
    <div className="flex items-center justify-between gap-3">
      <p className="min-w-0 text-sm text-soft">
        {grade ? (
          <>
            Graded {grade.outcome} by <Text>{grade.by.name}</Text> <RelativeTime at={grade.at} />
            {grade.task !== null && <Text>{`, as a trial of ${grade.task}`}</Text>}.
          </>
        ) : (
          "Nobody has said whether it reached its goal."
        )}
      </p>
      {can("trace.judge") && (
        <Button size="sm" onClick={() => setGrading(true)}>
          {grade ? "Change the grade" : "Grade"}
        </Button>
      )}
      {grading && <GradeDialog run={run} onClose={() => setGrading(false)} />}
    </div>
  );
}
