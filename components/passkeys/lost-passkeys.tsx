import { type ReactNode, useState } from "react";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Person } from "@/lib/contracts/person";
import { counted } from "@/lib/domain/text/phrases";

/** How many passkeys a person has, and an admin's way to remove those that they have lost. */
export function LostPasskeys({ person }: { person: Person }): ReactNode {
  const { me, account } = useConsole();
  const request = { account: account.id, params: { id: person.id } };
  const passkeys = useApi("GET /people/{id}/passkeys", request);
  const remove = useApiMutation("DELETE /people/{id}/passkeys");
  const [asking, setAsking] = useState(false);
  if (!passkeys.data) return <RefusalNotice refusal={passkeys.error} />;

  const count = passkeys.data.items.length;
  function onSuccess(): void {
    setAsking(false);
    toast(`Removed the passkeys of ${person.name}.`);
  }
  return (
    <div role="group" aria-label="Passkeys" className="space-y-2 border-t pt-3">
      <div className="flex min-h-7 items-center justify-between gap-2">
        <p className="text-soft">{count === 0 ? "No passkeys" : counted(count, "passkey")}</p>
        {count > 0 && person.id !== me.id && !person.owner && (
          <Button size="sm" aria-expanded={asking} onClick={() => setAsking(!asking)}>
            {asking ? "Keep them" : "Remove lost passkeys…"}
          </Button>
        )}
      </div>
      {asking && (
        <>
          <p>
            First make sure that they asked for this themselves: whoever can sign in as them can then add a
            new passkey. It takes effect at once, in all their accounts. Approvals already given stand.
          </p>
          <RefusalNotice refusal={remove.error} />
          <Button
            variant="danger"
            busy={remove.isPending}
            onClick={() => remove.mutate(request, { onSuccess })}
          >
            Remove {counted(count, "passkey")}
          </Button>
        </>
      )}
    </div>
  );
}
