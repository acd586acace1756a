import type { ChannelWithSecret, CreateChannel } from "@/lib/contracts/notification-channel";
import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { changeAccount } from "../../store/change-account";
import { newId } from "../../store/ids";
import { seal } from "../sealed-secrets";
import { NO_MAIL_SERVER } from "../sending/send-mail";
import { addressFields, namedChannel, newSigningSecret, refuseTakenName } from "./channel-fields";
import { showChannel } from "./list-channels";

export async function createChannel(
  runtime: Runtime,
  member: Member,
  { kind, name, url }: CreateChannel,
): Promise<Result<ChannelWithSecret>> {
  if (kind === "email" && !runtime.settings.outbound.mail)
    return invalid({ path: "kind", message: NO_MAIL_SERVER });
  if (kind !== "email" && url === undefined) return invalid({ path: "url", message: "is required" });
  const channel = { id: newId("chn"), accountId: member.account, kind, name };
  const address = addressFields(runtime, channel, url);
  if (!address.ok) return address;
  const secret = kind === "webhook" ? newSigningSecret() : null;
  const sealedSecret = secret && seal(runtime.secret, channel.id, secret);

  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const { channels } = NOTIFICATION_LIMITS;
    if ((await tx.notificationChannel.count({ where: { accountId: member.account } })) >= channels)
      return refuse("conflict", `An account can have ${channels} channels. Delete one first.`);
    const taken = await refuseTakenName(tx, channel);
    if (taken) return taken;

    const row = await tx.notificationChannel.create({
      data: { ...channel, ...address.value, sealedSecret, createdAt: now },
    });
    await record({ type: "channel.created", ...namedChannel(row) });
    return ok({ ...(await showChannel(tx, row, now)), secret });
  });
}
