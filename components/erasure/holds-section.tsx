import { type ReactNode, useState } from "react";
import { useApiList, useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { Row, Rows } from "@/components/settings/rows";
import { PANEL_CLASS, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { FoldedText } from "@/components/ui/folded-text";
import { Paged } from "@/components/ui/paged";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Hold } from "@/lib/contracts/erasure";
import { SUBJECTS } from "./erasure-words";

const titleOf = ({ subject }: Hold): string => `${SUBJECTS[subject.kind].name} ${subject.id}`;

function ReleaseDialog({ hold, onClose }: { hold: Hold; onClose: () => void }): ReactNode {
  const account = useConsole().account.id;
  const release = useApiMutation("DELETE /holds/{id}");
  return (
    <FormDialog
      title="Release the hold?"
      verb="Release"
      danger
      request={release}
      onSubmit={() => release.mutate({ account, params: { id: hold.id } }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        <Text>{titleOf(hold)}</Text> can then be erased, and retention will erase whatever of it is old
        enough.
      </p>
    </FormDialog>
  );
}

function HoldRow({ hold, onRelease }: { hold: Hold; onRelease: () => void }): ReactNode {
  const note = (
    <>
      By <Text>{hold.by.name}</Text> <RelativeTime at={hold.created_at} />
    </>
  );
  const release = useConsole().can("account.manage") && (
    <Button variant="ghost" size="sm" aria-label={`Release: ${titleOf(hold)}`} onClick={onRelease}>
      Release
    </Button>
  );
  return (
    <Row title={<FoldedText room={120}>{titleOf(hold)}</FoldedText>} note={note} actions={release}>
      <FoldedText room={200}>{hold.reason}</FoldedText>
    </Row>
  );
}

export function HoldsSection(): ReactNode {
  const list = useApiList("GET /holds", { account: useConsole().account.id }, (page) => page);
  const [releasing, setReleasing] = useState<Hold | null>(null);
  const empty = <p className={`${PANEL_CLASS} px-4 py-3 text-soft`}>Nothing is held.</p>;
  return (
    <Section title="Holds" lead="What is held is kept from retention and from erasure.">
      <Paged list={list} what="the holds" empty={empty}>
        {(holds) => (
          <Rows label="Holds">
            {holds.map((hold) => (
              <HoldRow key={hold.id} hold={hold} onRelease={() => setReleasing(hold)} />
            ))}
          </Rows>
        )}
      </Paged>
      {releasing && <ReleaseDialog hold={releasing} onClose={() => setReleasing(null)} />}
    </Section>
  );
}
