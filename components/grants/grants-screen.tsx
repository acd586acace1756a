"use client";

import { ChevronLeft, Ticket } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useApiList, useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { Rows } from "@/components/settings/rows";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { Empty, Loaded } from "@/components/ui/states";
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
  const { account, can, href } = useConsole();
  const state = useUrlParams().get("state") === "ended" ? "ended" : "live";
  const query = useApiList("GET /grants", { account: account.id, query: { state } }, (page) => page);
  const [revoking, setRevoking] = useState<Grant | null>(null);
  return (
    <>
      <header className="shrink-0 border-b bg-card px-4 py-3 md:px-6">
        <Link
          href={href("/review")}
          className="-ml-1 inline-flex items-center py-0.5 text-soft hover:text-ink"
        >
          <ChevronLeft className="size-3.5" /> Queue
        </Link>
        <h1 className="text-xl font-semibold tracking-tight">Grants</h1>
        <p className="text-soft">
          A grant is a reviewer’s approval, given in advance. Sources, checks and allowances still apply.
        </p>
      </header>
      <div className="relative min-h-0 flex-1 overflow-y-auto p-4 md:px-6">
        <div className="max-w-5xl space-y-3">
          <Segmented
            label="View"
            className="w-40"
            value={state}
            choices={VIEWS}
            onChange={(value) => setUrlParams({ state: value === "live" ? null : value })}
          />
          <Loaded query={query} what="the grants">
            {(grants) => (
              <>
                <RefusalNotice refusal={query.error} />
                {grants.length === 0 ? (
                  <Empty icon={Ticket} title={state === "live" ? "No grant is live" : "No grant has ended"}>
                    A reviewer creates one from a waiting action, in the Approval part of its evidence bundle.
                  </Empty>
                ) : (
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
              </>
            )}
          </Loaded>
          {query.hasNextPage && (
            <Button busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
              Show more
            </Button>
          )}
        </div>
      </div>
      {revoking && <RevokeGrantDialog grant={revoking} onClose={() => setRevoking(null)} />}
    </>
  );
}
