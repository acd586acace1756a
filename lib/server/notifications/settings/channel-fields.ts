// What creating and changing a channel have in common.
import { randomBytes } from "node:crypto";
import { ChannelKind } from "@/lib/contracts/notification-channel";
import { invalid, mapResult, ok, type Refused, type Result } from "@/lib/contracts/result";
import type { NamedChannel } from "@/lib/domain/notification/notification-change";
import { readChannelUrl } from "@/lib/domain/notification/read-channel-url";
import type { Runtime } from "../../runtime/runtime";
import type { Transaction } from "../../store/database";
import type { NotificationChannel } from "../../store/prisma/client";
import { seal } from "../sealed-secrets";

export function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

export function addressFields(
  { secret, settings }: Runtime,
  { id, kind }: Pick<NotificationChannel, "id" | "kind">,
  url: string | undefined,
): Result<{ host?: string; sealedUrl?: string }> {
  if (url === undefined) return ok({});
  if (kind === "email") return invalid({ path: "url", message: "is not for an email channel" });
  return mapResult(readChannelUrl(url, settings.outbound.networks), ({ host, href }) => ({
    host,
    sealedUrl: seal(secret, id, href),
  }));
}

export async function refuseTakenName(
  tx: Transaction,
  { id, accountId, name }: Pick<NotificationChannel, "id" | "accountId" | "name">,
): Promise<Refused | null> {
  const other = await tx.notificationChannel.findFirst({ where: { accountId, name, id: { not: id } } });
  return other && invalid({ path: "name", message: "is the name of another channel" });
}

export function namedChannel({ id, name, kind, host }: NotificationChannel): NamedChannel {
  return { channel: id, name, kind: ChannelKind.parse(kind), host };
}
