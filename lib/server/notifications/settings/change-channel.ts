import type { ChangeChannel, Channel } from "@/lib/contracts/notification-channel";
import { ok, type Result } from "@/lib/contracts/result";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { changeAccount } from "../../store/change-account";
import { addressFields, namedChannel, refuseTakenName } from "./channel-fields";
import { findChannel, showChannel } from "./list-channels";

export function changeChannel(
  runtime: Runtime,
  member: Member,
  id: string,
  input: ChangeChannel,
): Promise<Result<Channel>> {
  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const found = await findChannel(tx, member, id);
    if (!found.ok) return found;
    const { name = found.value.name, url } = input;
    if (name === found.value.name && url === undefined) return ok(await showChannel(tx, found.value, now));
    const address = addressFields(runtime, found.value, url);
    if (!address.ok) return address;
    const taken = await refuseTakenName(tx, { ...found.value, name });
    if (taken) return taken;

    const row = await tx.notificationChannel.update({ where: { id }, data: { name, ...address.value } });
    await record({ type: "channel.changed", ...namedChannel(row), new_address: url !== undefined });
    return ok(await showChannel(tx, row, now));
  });
}
