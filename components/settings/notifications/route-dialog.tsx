import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { SelectField } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import { Risk } from "@/lib/contracts/config";
import type { Channel } from "@/lib/contracts/notification-channel";
import {
  Topic,
  TOPIC_OPTIONS,
  type NotificationRoute,
  type RouteOption,
} from "@/lib/contracts/notification-route";
import { FormDialog } from "../form-dialog";
import { describeRoute } from "./describe-route";
import { TOPICS } from "./names";
import { Choices, DestinationFields, NamesField, SpanField } from "./route-fields";
import { toForm, toRoute, type RouteForm } from "./route-form";

interface RouteDialogProps {
  route?: NotificationRoute;
  channels: Channel[];
  onClose: () => void;
}

export function RouteDialog({ route, channels, onClose }: RouteDialogProps): ReactNode {
  const account = useConsole().account.id;
  const add = useApiMutation("POST /notification-routes");
  const replace = useApiMutation("PUT /notification-routes/{id}");
  const request = route ? replace : add;
  const [form, setForm] = useState(() =>
    toForm(route ?? { topic: "review", channel: channels[0]?.id ?? "" }),
  );
  const has = (option: RouteOption): boolean => TOPIC_OPTIONS[form.topic].includes(option);
  const bind = <Key extends keyof RouteForm>(
    key: Key,
  ): { value: RouteForm[Key]; onChange: (value: RouteForm[Key]) => void } => ({
    value: form[key],
    onChange: (value) => setForm({ ...form, [key]: value }),
  });

  const body = toRoute(form, channels);
  const { main, then } = describeRoute(body, channels);
  function save(): void {
    if (route) replace.mutate({ account, params: { id: route.id }, body }, { onSuccess: onClose });
    else add.mutate({ account, body }, { onSuccess: onClose });
  }
  return (
    <FormDialog
      title={route ? "Edit route" : "New route"}
      verb={route ? "Save" : "Add route"}
      request={request}
      fields={["channel"]}
      terms={
        <p className="line-clamp-6">
          <Text>{[main, ...then].join(" ")}</Text>
        </p>
      }
      onSubmit={save}
      onClose={onClose}
    >
      <SelectField
        label="What to send"
        value={form.topic}
        onChange={(event) => setForm({ ...form, topic: Topic.parse(event.target.value) })}
      >
        {Topic.options.map((topic) => (
          <option key={topic} value={topic}>
            {TOPICS[topic].many}
          </option>
        ))}
      </SelectField>
      {has("operations") && (
        <div className="grid gap-3 md:auto-cols-fr md:grid-flow-col">
          <NamesField
            label={form.topic === "report" ? "Only these definitions" : "Only these operations"}
            hint="Exact names, with commas between."
            {...bind("operations")}
          />
          {has("rules") && (
            <NamesField
              label="Only these rules"
              hint="Ids of the config’s review rules."
              {...bind("rules")}
            />
          )}
        </div>
      )}
      {has("risks") && <Choices label="Only these risks" all={Risk.options} {...bind("risks")} />}
      <DestinationFields
        label="Send to"
        people="Only people"
        channels={channels}
        error={fieldError(request.error, "channel")}
        {...bind("to")}
      />
      {has("every") && <SpanField label="At most once in" {...bind("every")} />}
      {has("escalate") && (
        <div className="grid gap-3 md:auto-cols-fr md:grid-flow-col">
          {has("remind_before") && (
            <SpanField optional label="Remind before expiry" {...bind("remindBefore")} />
          )}
          <SpanField optional label="Escalate after" {...bind("escalateAfter")} />
        </div>
      )}
      {body.escalate && (
        <DestinationFields label="Escalate to" people="People" channels={channels} {...bind("escalateTo")} />
      )}
    </FormDialog>
  );
}
