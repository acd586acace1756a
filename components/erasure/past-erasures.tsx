import { type ReactNode, useState } from "react";
import { useApiList } from "@/components/api/use-api";
import { Row, Rows } from "@/components/settings/rows";
import { PANEL_CLASS, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FoldedText } from "@/components/ui/folded-text";
import { Paged } from "@/components/ui/paged";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { formatNumber } from "@/components/ui/wording";
import type { Erasure, Refusals } from "@/lib/contracts/erasure";
import { describeCounts, SUBJECTS } from "./erasure-words";
import { RefusedItems } from "./plan-view";

function titleOf({ kind, subject }: Erasure): string {
  if (kind === "retention") return "Retention";
  return subject === null ? "A target" : `${SUBJECTS[kind].name} ${subject}`;
}

function ErasureRow({ erasure, onOpen }: { erasure: Erasure; onOpen: () => void }): ReactNode {
  const { by, created_at, status, erased, refused, reason } = erasure;
  const title = (
    <>
      <Text>{titleOf(erasure)}</Text>
      {status === "running" && <Tag tone="accent">Under way</Tag>}
    </>
  );
  const note = (
    <>
      By <Text>{by.name}</Text> <RelativeTime at={created_at} />
    </>
  );
  const open = refused.count > 0 && (
    <Button variant="ghost" size="sm" onClick={onOpen}>
      {formatNumber(refused.count)} refused
    </Button>
  );
  return (
    <Row title={title} note={note} actions={open}>
      <div className="min-w-0">
        <p className="text-ink">Erased {describeCounts(erased)}</p>
        <FoldedText room={200}>{reason}</FoldedText>
      </div>
    </Row>
  );
}

export function PastErasures(): ReactNode {
  const list = useApiList("GET /erasures", { account: useConsole().account.id }, (page) => page);
  const [refused, setRefused] = useState<Refusals | null>(null);
  const empty = <p className={`${PANEL_CLASS} px-4 py-3 text-soft`}>Nothing has been erased.</p>;
  return (
    <Section title="Past erasures">
      <Paged list={list} what="the erasures" empty={empty}>
        {(erasures) => (
          <Rows label="Past erasures">
            {erasures.map((erasure) => (
              <ErasureRow key={erasure.id} erasure={erasure} onOpen={() => setRefused(erasure.refused)} />
            ))}
          </Rows>
        )}
      </Paged>
      {refused && (
        <Dialog title="What that erasure left, and why" onClose={() => setRefused(null)}>
          <RefusedItems refused={refused} />
        </Dialog>
      )}
    </Section>
  );
}
