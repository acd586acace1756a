import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime, TimeLeft } from "@/components/ui/time";
import { formatNumber } from "@/components/ui/wording";
import type { Grant, GrantState } from "@/lib/contracts/grant";
import { counted } from "@/lib/domain/text/phrases";
import { GrantScope } from "./grant-scope";

const ENDINGS: Record<Exclude<GrantState, "live">, string> = {
  expired: "Expired",
  "used-up": "Used up",
  revoked: "Revoked",
  "approver-removed": "Its giver lost the role",
};

function describeUses({ state, uses, max_uses: most }: Grant): string {
  if (state !== "live") return `Used ${counted(uses, "time")}`;
  return most === null
    ? `Used ${counted(uses, "time")}, no limit`
    : `${formatNumber(most - uses)} of ${counted(most, "use")} left`;
}

export function GrantRow({ grant, onRevoke }: { grant: Grant; onRevoke?: () => void }): ReactNode {
  const { state, by, ended_by } = grant;
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1.5 px-4 py-2.5 md:grid-cols-[minmax(0,1fr)_11rem_auto]">
      <div className="max-md:col-span-2">
        <p className="text-soft">
          <GrantScope {...grant} />
        </p>
        <p className="text-sm text-faint">
          Granted by <Text>{by.name}</Text> <RelativeTime at={grant.created_at} />
        </p>
      </div>
      <div>
        <p className="font-medium">{describeUses(grant)}</p>
        <p className="text-sm text-faint">
          {state === "live" ? (
            <TimeLeft until={grant.expires_at} />
          ) : (
            <>
              Ended <RelativeTime at={grant.ends_at} />
              {state === "revoked" && ended_by && <Text>{`, by ${ended_by.name}`}</Text>}
            </>
          )}
        </p>
      </div>
      {state === "live" ? (
        onRevoke && <Button onClick={onRevoke}>Revoke</Button>
      ) : (
        <div className="md:w-40 md:text-right">
          <Tag>{ENDINGS[state]}</Tag>
        </div>
      )}
    </li>
  );
}
