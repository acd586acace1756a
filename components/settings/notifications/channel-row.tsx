import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { formatCount } from "@/components/shell/format-count";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { toast } from "@/components/ui/toast";
import type { Channel } from "@/lib/contracts/notification-channel";
import type { Refusal } from "@/lib/contracts/result";
import { counted } from "@/lib/domain/text/phrases";
import { Row } from "../rows";
import { KINDS } from "./names";

export type ChannelTask = "edit" | "rotate" | "delete";

interface ChannelRowProps {
  channel: Channel;
  onTask: (task: ChannelTask) => void;
}

function Health({ channel }: { channel: Channel }): ReactNode {
  const { failing, delivered_at: deliveredAt, pending, failed, old_secret_until: overlapEnd } = channel;
  return (
    <>
      {failing && <Tag tone="fail">Failing</Tag>}
      {!failing && (deliveredAt ? <Tag tone="pass">Working</Tag> : <Tag tone="unknown">Not tried yet</Tag>)}
      {failed.count > 0 && <Tag tone="fail">{formatCount(failed)} given up</Tag>}
      {pending.count > 0 && <Tag>{formatCount(pending)} waiting</Tag>}
      {failing ? (
        <p className="w-full text-sm text-fail">
          {failing.detail} It first failed <RelativeTime at={failing.since} />.
        </p>
      ) : (
        deliveredAt && (
          <span className="px-1 text-sm">
            last delivery <RelativeTime at={deliveredAt} />
          </span>
        )
      )}
      {overlapEnd && (
        <p className="w-full text-sm">
          The old secret stops signing <RelativeTime at={overlapEnd} />.
        </p>
      )}
    </>
  );
}

function ChannelActions({ channel, onTask }: ChannelRowProps): ReactNode {
  const request = { account: useConsole().account.id, params: { id: channel.id } };
  const test = useApiMutation("POST /notification-channels/{id}/tests");
  const redeliver = useApiMutation("POST /notification-channels/{id}/redeliveries");
  const onError = ({ detail }: Refusal): void => toast(detail, "fail");

  function sendTest(): void {
    const to = channel.kind === "email" ? "you" : channel.name;
    test.mutate(request, { onError, onSuccess: () => toast(`A test message is on its way to ${to}.`) });
  }
  function sendMissed(): void {
    redeliver.mutate(
      { ...request, body: {} },
      { onError, onSuccess: ({ queued }) => toast(`Sending ${counted(queued, "notification")} again.`) },
    );
  }
  const more = (
    <Button variant="ghost" size="icon" aria-label={`More for ${channel.name}`}>
      <Ellipsis />
    </Button>
  );
  return (
    <div className="flex items-center">
      <Button variant="ghost" size="sm" aria-label={`Send a test: ${channel.name}`} onClick={sendTest}>
        Send a test
      </Button>
      <Menu trigger={more} align="end">
        <MenuItem onSelect={() => onTask("edit")}>Edit</MenuItem>
        {channel.kind === "webhook" && (
          <MenuItem onSelect={() => onTask("rotate")}>Rotate the secret</MenuItem>
        )}
        <MenuItem disabled={channel.pending.count + channel.failed.count === 0} onSelect={sendMissed}>
          Send again what it missed
        </MenuItem>
        <MenuItem danger onSelect={() => onTask("delete")}>
          Delete
        </MenuItem>
      </Menu>
    </div>
  );
}

export function ChannelRow({ channel, onTask }: ChannelRowProps): ReactNode {
  const { can } = useConsole();
  const { word, icon: Icon } = KINDS[channel.kind];
  const note = (
    <>
      <Icon className="mr-1 inline size-3 align-[-0.1em]" />
      <Text>{channel.host === null ? word : `${word} · ${channel.host}`}</Text>
    </>
  );
  return (
    <Row
      title={<Text>{channel.name}</Text>}
      note={note}
      actions={can("account.manage") && <ChannelActions channel={channel} onTask={onTask} />}
    >
      <Health channel={channel} />
    </Row>
  );
}
