import { durationMs } from "@/lib/contracts/duration";
import type { ChannelWithSecret, RotateSecret } from "@/lib/contracts/notification-channel";
import { ok, refuse, type Result } from "@/lib/contracts/result";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { changeAccount } from "../../store/change-account";
import { seal } from "../sealed-secrets";
import { namedChannel, newSigningSecret } from "./channel-fields";
import { findChannel, showChannel } from "./list-channels";

export function rotateSecret(
  runtime: Runtime,
  member: Member,
  id: string,
  { overlap }: RotateSecret,
): Promise<Result<ChannelWithSecret>> {
  return changeAccount(runtime, member, async ({ tx, now, record }) => {
    const found = await findChannel(tx, member, id);
    if (!found.ok) return found;
    if (found.value.kind !== "webhook") return refuse("conflict", "Only a webhook has a secret to rotate.");

    const secret = newSigningSecret();
    const row = await tx.notificationChannel.update({
      where: { id },
      data: {
        sealedSecret: seal(runtime.secret, id, secret),
        sealedOldSecret: found.value.sealedSecret,
        oldSecretUntil: new Date(now.getTime() + durationMs(overlap)),
      },
    });
    await record({ type: "channel.rotated", ...namedChannel(row), overlap });
    return ok({ ...(await showChannel(tx, row, now)), secret });
  });
}
