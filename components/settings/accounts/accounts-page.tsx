"use client";

import clsx from "clsx";
import { FlaskConical, Plus } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { homeOf, useConsole } from "@/components/shell/use-console";
import { Button, buttonClass } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import type { Membership } from "@/lib/contracts/account";
import { NameForm } from "../name-form";
import { HoldingsTags } from "../people/holdings";
import { Row, Rows } from "../rows";
import { PANEL_CLASS, Section } from "../section";
import { HaltSection } from "./halt-section";
import { NewAccountDialog } from "./new-account-dialog";
import { useNewAccount } from "./use-new-account";

function RenameSection(): ReactNode {
  const { account } = useConsole();
  const rename = useApiMutation("PATCH /account");
  const onSuccess = (): void => toast("Renamed the account.");
  return (
    <Section title="This account">
      <div className={clsx(PANEL_CLASS, "p-4")}>
        <NameForm
          label="Account name"
          saved={account.name}
          request={rename}
          onSave={(name) => rename.mutate({ account: account.id, body: { name } }, { onSuccess })}
        />
      </div>
    </Section>
  );
}

function AccountRow({ membership }: { membership: Membership }): ReactNode {
  const { id, name, sample } = membership;
  const title = (
    <>
      <Text>{name}</Text>
      {sample && <Tag icon={FlaskConical}>Sample</Tag>}
    </>
  );
  const actions =
    id === useConsole().account.id ? (
      <span className="px-2 text-sm text-faint">You are here</span>
    ) : (
      <Link
        href={homeOf(membership)}
        prefetch={false}
        aria-label={`Open: ${name}`}
        className={buttonClass({ variant: "ghost", size: "sm" })}
      >
        Open
      </Link>
    );
  return (
    <Row title={title} note={<Text mono>{id}</Text>} actions={actions}>
      <HoldingsTags {...membership} />
    </Row>
  );
}

export function AccountsPage(): ReactNode {
  const { me, can } = useConsole();
  const sample = useNewAccount("POST /accounts/sample");
  const [creating, setCreating] = useState(false);
  const actions = me.owner && (
    <>
      <Button busy={sample.isPending} onClick={() => sample.mutate({})}>
        Add a sample account
      </Button>
      <Button variant="primary" onClick={() => setCreating(true)}>
        <Plus /> New account
      </Button>
    </>
  );
  return (
    <>
      <HaltSection />
      {can("account.manage") && <RenameSection />}
      <Section
        title="Your accounts"
        lead={`Each has its own people, keys, config and actions.${me.owner ? "" : " The owner creates them."}`}
        actions={actions}
      >
        <RefusalNotice refusal={sample.error} />
        <Rows label="Your accounts">
          {me.accounts.map((membership) => (
            <AccountRow key={membership.id} membership={membership} />
          ))}
        </Rows>
        {creating && <NewAccountDialog onClose={() => setCreating(false)} />}
      </Section>
    </>
  );
}
