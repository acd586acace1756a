import { type ReactNode, useState } from "react";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { FormDialog } from "../form-dialog";
import { PANEL_CLASS, ReadOnly, Section } from "../section";

function SwitchDialog({ required, onClose }: { required: boolean; onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const set = useApiMutation("PUT /second-admin");
  return (
    <FormDialog
      title={required ? "Require a second admin?" : "Stop requiring a second admin?"}
      verb={required ? "Require" : "Ask to stop"}
      request={set}
      onSubmit={() => set.mutate({ account, body: { required } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        {required
          ? "Switching it off again takes two admins too. If only one is left, it takes a command on the server."
          : "Another admin has to agree."}
      </p>
    </FormDialog>
  );
}

export function SecondAdminSection(): ReactNode {
  const { account, can } = useConsole();
  const setting = useApi("GET /second-admin", { account: account.id });
  const [switchingTo, setSwitchingTo] = useState<boolean | null>(null);
  return (
    <Section
      title="Second admin"
      lead="Keeps any one admin from loosening the rules, or from choosing who approves."
      actions={!can("account.manage") && <ReadOnly />}
    >
      <Loaded query={setting} what="the setting">
        {({ required }) => (
          <div className={`${PANEL_CLASS} flex flex-wrap items-center gap-3 px-4 py-3`}>
            <Tag tone={required ? "pass" : "neutral"}>{required ? "Required" : "Not required"}</Tag>
            <p className="min-w-0 grow basis-72 text-soft">
              It covers the config, new people, added roles and groups, password links and the single sign-on
              mapping. Taking a role away never waits.
            </p>
            {can("account.manage") && (
              <Button onClick={() => setSwitchingTo(!required)}>
                {required ? "Stop requiring" : "Require"}
              </Button>
            )}
          </div>
        )}
      </Loaded>
      {switchingTo !== null && <SwitchDialog required={switchingTo} onClose={() => setSwitchingTo(null)} />}
    </Section>
  );
}
