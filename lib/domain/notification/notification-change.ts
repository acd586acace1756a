import type { ChannelKind } from "@/lib/contracts/notification-channel";
import type { SaveRoute } from "@/lib/contracts/notification-route";

export interface NamedChannel {
  channel: string;
  name: string;
  kind: ChannelKind;
  /** The rest of an address may be a secret, and history is permanent. */
  host: string | null;
}

export type NotificationChange =
  | ({ type: "channel.created" | "channel.deleted" } & NamedChannel)
  | ({ type: "channel.changed"; new_address: boolean } & NamedChannel)
  | ({ type: "channel.rotated"; overlap: string } & NamedChannel)
  | { type: "route.saved" | "route.deleted"; route: string; document: SaveRoute };
