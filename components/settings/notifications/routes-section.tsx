import { Plus, Signpost } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Empty, Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Channel } from "@/lib/contracts/notification-channel";
import type { NotificationRoute } from "@/lib/contracts/notification-route";
import { FormDialog } from "../form-dialog";
import { Rows } from "../rows";
import { PANEL_CLASS, Section } from "../section";
import { describeRoute } from "./describe-route";
import { RouteDialog } from "./route-dialog";

type Task = { verb: "Add" } | { verb: "Edit" | "Delete"; route: NotificationRoute };

interface RouteProps {
  route: NotificationRoute;
  channels: Channel[];
}

function RouteRow({ route, channels, onTask }: RouteProps & { onTask: (task: Task) => void }): ReactNode {
  const { can } = useConsole();
  const { main, then } = describeRoute(route, channels);
  return (
    <li className="flex items-start gap-x-4 gap-y-1.5 px-4 py-2.5 max-md:flex-col">
      <div className="min-w-0 flex-1 space-y-1 md:py-1">
        <p>
          <Text className="font-medium">{main}</Text> <Text className="text-soft">{then.join(" ")}</Text>
        </p>
        {route.warnings.length > 0 && <Notice tone="unknown">{route.warnings.join(" ")}</Notice>}
      </div>
      {can("account.manage") && (
        <div className="-mx-2 flex">
          {(["Edit", "Delete"] as const).map((verb) => (
            <Button
              key={verb}
              variant="ghost"
              size="sm"
              aria-label={`${verb}: ${main}`}
              onClick={() => onTask({ verb, route })}
            >
              {verb}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

function DeleteRouteDialog({ route, channels, onClose }: RouteProps & { onClose: () => void }): ReactNode {
  const request = { account: useConsole().account.id, params: { id: route.id } };
  const remove = useApiMutation("DELETE /notification-routes/{id}");
  return (
    <FormDialog
      danger
      title="Delete this route?"
      verb="Delete"
      request={remove}
      onSubmit={() => remove.mutate(request, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        <Text>{describeRoute(route, channels).main}</Text>
      </p>
      <p className="text-soft">The reminders and escalations that it has planned will not be sent.</p>
    </FormDialog>
  );
}

export function RoutesSection({ channels }: { channels: Channel[] }): ReactNode {
  const { account, can } = useConsole();
  const routes = useApi("GET /notification-routes", { account: account.id });
  const [task, setTask] = useState<Task | null>(null);
  const onClose = (): void => setTask(null);
  const add = (
    <Button
      variant={routes.data?.items.length === 0 ? "primary" : "secondary"}
      onClick={() => setTask({ verb: "Add" })}
    >
      <Plus /> New route
    </Button>
  );
  return (
    <Section
      title="Routes"
      lead="What goes to which channel. Every route that matches applies."
      actions={can("account.manage") && add}
    >
      <Loaded query={routes} what="the routes">
        {({ items }) =>
          items.length === 0 ? (
            <div className={PANEL_CLASS}>
              <Empty icon={Signpost} title="No routes">
                A channel gets nothing until a route names it.
              </Empty>
            </div>
          ) : (
            <Rows label="Routes">
              {items.map((route) => (
                <RouteRow key={route.id} route={route} channels={channels} onTask={setTask} />
              ))}
            </Rows>
          )
        }
      </Loaded>
      {task?.verb === "Add" && <RouteDialog channels={channels} onClose={onClose} />}
      {task?.verb === "Edit" && <RouteDialog route={task.route} channels={channels} onClose={onClose} />}
      {task?.verb === "Delete" && (
        <DeleteRouteDialog route={task.route} channels={channels} onClose={onClose} />
      )}
    </Section>
  );
}
