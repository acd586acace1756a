import clsx from "clsx";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { placeObstacle } from "@/components/passkeys/place-obstacle";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { OwnPasskeys, Passkey } from "@/lib/contracts/passkey";
import { PASSKEY_LIMITS } from "@/lib/contracts/passkey-limits";
import { Row, Rows } from "../rows";
import { PANEL_CLASS, Section } from "../section";
import { AddPasskeyDialog, RemovePasskeyDialog, RenamePasskeyDialog } from "./passkey-dialogs";

type Task = { verb: "Add" } | { verb: "Rename" | "Remove"; passkey: Passkey };

function LastUse({ usable, rp_id, last_used_at }: Passkey): ReactNode {
  if (!usable)
    return <span className="text-unknown">Made for {rp_id}, so it does not work here. Add a new one.</span>;
  if (last_used_at === null) return "Not used yet";
  return (
    <span>
      Last used <RelativeTime at={last_used_at} />
    </span>
  );
}

function PasskeyRows({ own, onBegin }: { own: OwnPasskeys; onBegin: (task: Task) => void }): ReactNode {
  if (own.items.length === 0)
    return <p className={clsx(PANEL_CLASS, "px-4 py-3 text-soft")}>You have no passkeys.</p>;
  const cannotAsk = own.items.some(({ usable }) => usable) && placeObstacle(own) !== null;
  return (
    <Rows label="Your passkeys">
      {own.items.map((passkey) => (
        <Row
          key={passkey.id}
          title={<Text>{passkey.name}</Text>}
          note={
            <>
              Added <RelativeTime at={passkey.created_at} />
            </>
          }
          actions={(["Rename", "Remove"] as const).map((verb) => (
            <Button
              key={verb}
              variant="ghost"
              size="sm"
              aria-label={`${verb}: ${passkey.name}`}
              disabled={verb === "Remove" && cannotAsk}
              onClick={() => onBegin({ verb, passkey })}
            >
              {verb}
            </Button>
          ))}
        >
          <LastUse {...passkey} />
        </Row>
      ))}
    </Rows>
  );
}

function whyNoMore(own: OwnPasskeys): ReactNode {
  const full = own.items.length >= PASSKEY_LIMITS.perPerson;
  return (
    placeObstacle(own) ??
    (full && `You can have at most ${PASSKEY_LIMITS.perPerson}. Remove one to add another.`)
  );
}

export function PasskeysSection(): ReactNode {
  const passkeys = useApi("GET /me/passkeys", {});
  const [task, setTask] = useState<Task | null>(null);
  const onClose = (): void => setTask(null);
  const obstacle = passkeys.data && whyNoMore(passkeys.data);
  return (
    <Section
      title="Passkeys"
      lead="Some rules ask you to confirm an approval with a passkey. It does not sign you in."
      actions={
        <Button disabled={!passkeys.data || Boolean(obstacle)} onClick={() => setTask({ verb: "Add" })}>
          <Plus /> Add a passkey
        </Button>
      }
    >
      {obstacle && <Notice>{obstacle}</Notice>}
      <Loaded query={passkeys} what="your passkeys">
        {(own) => (
          <>
            <PasskeyRows own={own} onBegin={setTask} />
            {task?.verb === "Add" && <AddPasskeyDialog own={own} onClose={onClose} />}
            {task?.verb === "Rename" && <RenamePasskeyDialog passkey={task.passkey} onClose={onClose} />}
            {task?.verb === "Remove" && (
              <RemovePasskeyDialog own={own} passkey={task.passkey} onClose={onClose} />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
