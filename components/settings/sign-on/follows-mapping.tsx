import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import type { Person } from "@/lib/contracts/person";

/** Tells an admin who gives roles by hand that the mapping will replace them. */
export function FollowsMapping({ person }: { person: Person }): ReactNode {
  const enabled = person.linked && !person.owner;
  const { data } = useApi("GET /sign-on", { account: useConsole().account.id }, { enabled });
  if (!enabled || !data?.provider || data.mapping.length === 0) return null;
  return (
    <Notice tone="unknown">
      This lasts only until their next sign-on, when the group mapping sets their roles and groups again. For
      a lasting change, change their groups at the provider, or remove them.
    </Notice>
  );
}
