"use client";

import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { labelOf } from "@/components/ui/wording";
import { KEY_KINDS } from "@/lib/contracts/access";
import type { Key } from "@/lib/contracts/account";
import { counted } from "@/lib/domain/text/phrases";
import { EmptyRows, Row, Rows } from "../rows";
import { ReadOnly, Section } from "../section";
import { useKeyList } from "../use-whole-list";
import { RevokeKeyDialog, RotateKeyDialog } from "./key-dialogs";
import { NewKeyDialog } from "./new-key-dialog";

interface KeyRowProps {
  subject: Key;
  superseded?: boolean;
  actions?: ReactNode;
}

function KeyRow({ subject, superseded, actions }: KeyRowProps): ReactNode {
  const { name, kind, hint, acts_for: actsFor, created_at: createdAt, revoked_at: revokedAt } = subject;
  const note = (
    <>
      <code>obl_…{hint}</code> · {revokedAt ? "revoked" : "created"}{" "}
      <RelativeTime at={revokedAt ?? createdAt} />
    </>
  );
  return (
    <Row title={<Text>{name}</Text>} note={note} actions={actions}>
      <Tag>{labelOf(kind)}</Tag>
      {superseded && <Tag tone="accent">Has a newer key</Tag>}
      {actsFor && <Text className="px-1 text-sm">{`acts for ${actsFor.name}`}</Text>}
    </Row>
  );
}

function KeyLists({ keys }: { keys: Key[] }): ReactNode {
  const { can } = useConsole();
  const [task, setTask] = useState<{ verb: "Rotate" | "Revoke"; subject: Key } | null>(null);
  const live = keys.filter((key) => key.revoked_at === null);
  const revoked = keys.filter((key) => key.revoked_at !== null);
  /** Newest first. */
  const identityOf = ({ name, kind }: Key): Key[] =>
    live.filter((key) => key.name === name && key.kind === kind);
  const onClose = (): void => setTask(null);

  const buttons = (subject: Key): ReactNode =>
    (["Rotate", "Revoke"] as const).map((verb) => (
      <Button
        key={verb}
        variant="ghost"
        size="sm"
        aria-label={`${verb}: ${subject.name}, ending in ${subject.hint}`}
        onClick={() => setTask({ verb, subject })}
      >
        {verb}
      </Button>
    ));

  return (
    <>
      {live.length === 0 ? (
        <EmptyRows icon={KeyRound} title="No live keys">
          An agent needs a key before it can propose anything in this account.
        </EmptyRows>
      ) : (
        <Rows label="Live keys">
          {live.map((key) => (
            <KeyRow
              key={key.id}
              subject={key}
              superseded={identityOf(key)[0] !== key}
              actions={can("account.manage") && buttons(key)}
            />
          ))}
        </Rows>
      )}
      {revoked.length > 0 && (
        <details className="space-y-2">
          <summary className="w-fit rounded-xs py-1 text-soft">
            {counted(revoked.length, "revoked key")}
          </summary>
          <Rows label="Revoked keys">
            {revoked.map((key) => (
              <KeyRow key={key.id} subject={key} />
            ))}
          </Rows>
        </details>
      )}
      {task?.verb === "Rotate" && <RotateKeyDialog subject={task.subject} onClose={onClose} />}
      {task?.verb === "Revoke" && (
        <RevokeKeyDialog
          subject={task.subject}
          last={identityOf(task.subject).length === 1}
          onClose={onClose}
        />
      )}
    </>
  );
}

export function KeysPage(): ReactNode {
  const { can } = useConsole();
  const keys = useKeyList();
  const asked = useUrlParams().get("new");
  const creating = can("account.manage") && KEY_KINDS.find((kind) => kind === asked);
  const create = (
    <Button variant="primary" onClick={() => setUrlParams({ new: "agent" })}>
      <Plus /> New key
    </Button>
  );
  return (
    <Section
      title="Keys"
      lead="How agents and scripts identify themselves. A key works in this account only."
      actions={can("account.manage") ? create : <ReadOnly />}
    >
      <Loaded query={keys} what="the keys">
        {(all) => <KeyLists keys={all} />}
      </Loaded>
      {creating && <NewKeyDialog firstKind={creating} onClose={() => setUrlParams({ new: null })} />}
    </Section>
  );
}
