"use client";

import { ChevronRight, FlaskConical, LoaderCircle, type LucideIcon, Plus } from "lucide-react";
import { redirect } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { NewAccountDialog } from "@/components/settings/accounts/new-account-dialog";
import { useNewAccount } from "@/components/settings/accounts/use-new-account";
import { signOut } from "@/components/shell/sign-out";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Me } from "@/lib/contracts/person";
import { Door } from "./door";

const CHECK_MS = 5000;

interface ChoiceProps {
  icon: LucideIcon;
  title: string;
  busy?: boolean;
  disabled: boolean;
  onClick: () => void;
  children: string;
}

function Choice({ icon: Icon, title, busy, children, ...button }: ChoiceProps): ReactNode {
  return (
    <button
      type="button"
      className="flex items-center gap-3 rounded-lg border p-3 text-left shadow-xs enabled:hover:border-accent"
      {...button}
    >
      <span className="self-start rounded-md bg-accent-wash p-2 text-accent">
        {busy ? <LoaderCircle className="size-4 motion-safe:animate-spin" /> : <Icon className="size-4" />}
      </span>
      <span className="flex-1">
        <span className="block font-semibold">{title}</span>
        <span className="text-soft">{children}</span>
      </span>
      <ChevronRight className="size-4 shrink-0 text-faint" />
    </button>
  );
}

function FirstAccount(): ReactNode {
  const sample = useNewAccount("POST /accounts/sample");
  const [naming, setNaming] = useState(false);
  const busy = sample.isPending;
  return (
    <Door
      title="Create your first account"
      lead="An account holds one business’s agents, rules and reviewers. You can add more later."
    >
      <div className="grid gap-2">
        <Choice
          icon={FlaskConical}
          title={busy ? "Filling the sample account…" : "Explore a sample account"}
          busy={busy}
          disabled={busy}
          onClick={() => sample.mutate({})}
        >
          A made-up shop, with rules in place and actions that wait for your review.
        </Choice>
        <Choice
          icon={Plus}
          title="Start with an empty account"
          disabled={busy}
          onClick={() => setNaming(true)}
        >
          Connect your own agent. Everything it proposes is reviewed until you write rules.
        </Choice>
      </div>
      <RefusalNotice refusal={sample.error} />
      {naming && <NewAccountDialog onClose={() => setNaming(false)} />}
    </Door>
  );
}

function Welcome({ me }: { me: Me }): ReactNode {
  if (me.accounts.length > 0) redirect("/");
  if (me.owner) return <FirstAccount />;
  return (
    <Door
      title="You are not in an account"
      lead={
        <>
          Ask an admin to add <Text className="font-medium text-ink">{me.email}</Text>. This page moves on as
          soon as they have.
        </>
      }
    >
      <Button onClick={() => void signOut()}>Sign out</Button>
    </Door>
  );
}

export function WelcomePage(): ReactNode {
  const me = useApi(
    "GET /me",
    {},
    // The owner would be taken into the sample account while it was still being filled.
    { staleTime: Infinity, refetchInterval: ({ state }) => state.data?.owner === false && CHECK_MS },
  );
  return (
    <Loaded query={me} what="your accounts">
      {(found) => <Welcome me={found} />}
    </Loaded>
  );
}
