import { BellOff, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";
import type { Channel } from "@/lib/contracts/notification-channel";
import { Rows } from "../rows";
import { PANEL_CLASS, ReadOnly, Section } from "../section";
import { DeleteChannelDialog, EditChannelDialog, RotateSecretDialog } from "./channel-dialogs";
import { ChannelRow, type ChannelTask } from "./channel-row";
import { NewChannelDialog } from "./new-channel-dialog";

const DIALOGS = { edit: EditChannelDialog, rotate: RotateSecretDialog, delete: DeleteChannelDialog };

export function ChannelsSection({
  channels,
  canEmail,
}: {
  channels: Channel[];
  canEmail: boolean;
}): ReactNode {
  const { can } = useConsole();
  const [creating, setCreating] = useState(false);
  const [open, setOpen] = useState<{ task: ChannelTask; channel: Channel } | null>(null);
  const TaskDialog = open && DIALOGS[open.task];
  const create = (
    <Button variant={channels.length === 0 ? "primary" : "secondary"} onClick={() => setCreating(true)}>
      <Plus /> New channel
    </Button>
  );
  return (
    <Section
      title="Channels"
      lead="Where Obligo can send word. A link in a message only opens a page."
      actions={can("account.manage") ? create : <ReadOnly />}
    >
      {channels.length === 0 ? (
        <div className={PANEL_CLASS}>
          <Empty icon={BellOff} title="Nobody is notified">
            People learn what waits for them only by looking. An admin can add Slack, email or a webhook, and
            then choose what goes to it.
          </Empty>
        </div>
      ) : (
        <Rows label="Channels">
          {channels.map((channel) => (
            <ChannelRow key={channel.id} channel={channel} onTask={(task) => setOpen({ task, channel })} />
          ))}
        </Rows>
      )}
      {creating && <NewChannelDialog canEmail={canEmail} onClose={() => setCreating(false)} />}
      {TaskDialog && <TaskDialog channel={open.channel} onClose={() => setOpen(null)} />}
    </Section>
  );
}
