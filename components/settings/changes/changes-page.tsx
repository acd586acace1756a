"use client";

import { UserCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApiList } from "@/components/api/use-api";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Segmented } from "@/components/ui/segmented";
import { Empty } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { ChangeRequest } from "@/lib/contracts/change-request";
import { Row, Rows } from "../rows";
import { PANEL_CLASS, Section } from "../section";
import { ChangeDialog } from "./change-dialog";
import { ChangeStanding, titleOf } from "./change-words";
import { SecondAdminSection } from "./second-admin-section";

const VIEWS = [
  { value: "pending", label: "Waiting" },
  { value: "ended", label: "Ended" },
] as const;

function RequestRow({ request, onOpen }: { request: ChangeRequest; onOpen: () => void }): ReactNode {
  const title = titleOf(request.change);
  const note = (
    <>
      Asked for by <Text>{request.requested_by.name}</Text> <RelativeTime at={request.created_at} />
    </>
  );
  const open = (
    <Button variant="ghost" size="sm" aria-label={`Open: ${title}`} onClick={onOpen}>
      Open
    </Button>
  );
  return (
    <Row title={<Text>{title}</Text>} note={note} actions={open}>
      <ChangeStanding request={request} />
    </Row>
  );
}

export function ChangesPage(): ReactNode {
  const account = useConsole().account.id;
  const state = useUrlParams().get("state") === "ended" ? "ended" : "pending";
  const list = useApiList("GET /change-requests", { account, query: { state } }, (page) => page);
  // A copy, since deciding takes it off the list while the dialog may still show a link.
  const [opened, setOpened] = useState<ChangeRequest | null>(null);
  const empty = (
    <div className={PANEL_CLASS}>
      <Empty icon={UserCheck} title={state === "pending" ? "No change is waiting" : "No change has ended"}>
        While a second admin is required, a change that needs one comes here.
      </Empty>
    </div>
  );
  const views = (
    <Segmented
      label="Which changes"
      value={state}
      choices={VIEWS}
      onChange={(value) => setUrlParams({ state: value === "ended" ? value : null })}
    />
  );
  return (
    <>
      <SecondAdminSection />
      <Section title="Changes" actions={views}>
        <Paged list={list} what="the changes" empty={empty}>
          {(requests) => (
            <Rows label="Changes">
              {requests.map((request) => (
                <RequestRow key={request.id} request={request} onOpen={() => setOpened(request)} />
              ))}
            </Rows>
          )}
        </Paged>
      </Section>
      {opened && <ChangeDialog request={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
