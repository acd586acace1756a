"use client";

import { Ticket } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApiList, useApiMutation } from "@/components/api/use-api";
import { PageHeading } from "@/components/datasets/page-heading";
import { FormDialog } from "@/components/settings/form-dialog";
import { EmptyRows, Rows } from "@/components/settings/rows";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Paged } from "@/components/ui/paged";
import { Segmented } from "@/components/ui/segmented";
import { toast } from "@/components/ui/toast";
import type { Grant } from "@/lib/contracts/grant";
import { GrantRow } from "./grant-row";
import { GrantScope } from "./grant-scope";

const VIEWS = [
  { value: "live", label: "Live" },
  { value: "ended", label: "Ended" },
] as const;

function RevokeGrantDialog({ grant, onClose }: { grant: Grant; onClose: () => void }): ReactNode {
  const revoke = useApiMutation("DELETE /grants/{id}");

  function onSuccess(): void {
    toast("The grant has ended.");
    onClose();
  }

  return (
    <FormDialog
      danger
      title="Revoke this grant?"
      verb="Revoke"
      request={revoke}
      onSubmit={() => revoke.mutate({ params: { id: grant.id } }, { onSuccess })}
      onClose={onClose}
    >
      <p className="rounded-md bg-well px-3 py-2 text-soft">
        <GrantScope {...grant} />
      </p>
      <p>Actions that rest on it and have not started go back to review. Started ones are not affected.</p>
    </FormDialog>
  );
}

export function GrantsScreen(): ReactNode {
  const { account, can } = useConsole();
  const state = useUrlParams().get("state") === "ended" ? "ended" : "live";
  const query = useApiList("GET /grants", { account: account.id, query: { state } }, (page) => page);
  const [revoking, setRevoking] = useState<Grant | null>(null);
  const empty = (
    <EmptyRows icon={Ticket} title={state === "live" ? "No grant is live" : "No grant has ended"}>
      A reviewer creates one from a waiting action, in the Approval part of its evidence bundle.
    </EmptyRows>
  );
  return (
    <>
      <PageHeading
        back={{ name: "Queue", path: "/review" }}
        title="Grants"
        actions={
          <Segmented
            label="View"
            className="w-40"
            value={state}
            choices={VIEWS}
            onChange={(value) => setUrlParams({ state: value === "live" ? null : value })}
          />
        }
      />
      <div className="relative min-h-0 flex-1 overflow-y-auto p-4 md:px-6">
        <div className="max-w-6xl space-y-3">
          <p className="text-soft">
            A grant is a reviewer’s approval, given in advance. Sources, checks and allowances still apply.
          </p>
          <Paged list={query} what="the grants" empty={empty}>
            {(grants) => (
              <Rows label="Grants">
                {grants.map((grant) => (
                  <GrantRow
                    key={grant.id}
                    grant={grant}
                    onRevoke={can("action.decide") ? () => setRevoking(grant) : undefined}
                  />
                ))}
              </Rows>
            )}
          </Paged>
        </div>
      </div>
      {revoking && <RevokeGrantDialog grant={revoking} onClose={() => setRevoking(null)} />}
    </>
  );
}
