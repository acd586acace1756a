import type { ReactNode } from "react";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { useOperators } from "@/components/settings/use-whole-list";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { SelectField } from "@/components/ui/field";
import { RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Party } from "@/lib/contracts/fields";

function AssigneeChoice({ subject, assignee }: { subject: string; assignee: Party | null }): ReactNode {
  const { me, account } = useConsole();
  const operators = useOperators();
  const change = useApiMutation("PUT /desk/subjects/{id}/assignee");
  const assign = (id: string | null): void =>
    change.mutate({ account: account.id, params: { id: subject }, body: { person_id: id } });
  return (
    <>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <SelectField
          label="Assignee"
          value={assignee?.id ?? ""}
          onChange={(event) => assign(event.target.value || null)}
        >
          <option value="">Unassigned</option>
          {(operators.data ?? (assignee ? [assignee] : [])).map(({ id, name }) => (
            <option key={id} value={id ?? ""}>
              {name}
            </option>
          ))}
        </SelectField>
        <Button disabled={assignee?.id === me.id} onClick={() => assign(me.id)}>
          Take it
        </Button>
      </div>
      <RefusalNotice refusal={change.error ?? operators.error} />
    </>
  );
}

export function AssigneeField({ subject }: { subject: string }): ReactNode {
  const { account, can } = useConsole();
  const query = useApi("GET /desk/subjects/{id}/assignee", { account: account.id, params: { id: subject } });
  return (
    <Loaded query={query} what="the assignee">
      {({ assignee }) =>
        can("outcome.resolve") ? (
          <AssigneeChoice subject={subject} assignee={assignee} />
        ) : (
          <Facts>
            <Fact label="Assignee">
              <Text>{assignee?.name ?? "Unassigned"}</Text>
            </Fact>
          </Facts>
        )
      }
    </Loaded>
  );
}
