import { Webhook } from "standardwebhooks";
import { ChannelKind } from "@/lib/contracts/notification-channel";
import { keyOf } from "@/lib/domain/json/digest";
import { mailMessage } from "@/lib/domain/notification/mail-message";
import type { Item, Sender } from "@/lib/domain/notification/news";
import { slackMessage } from "@/lib/domain/notification/slack-message";
import { webhookMessage } from "@/lib/domain/notification/webhook-message";
import { wordItems } from "@/lib/domain/notification/word-items";
import type { Runtime } from "../../runtime/runtime";
import type { NotificationChannel, NotificationDelivery } from "../../store/prisma/client";
import { unseal } from "../sealed-secrets";
import { failed, type Attempt } from "./attempt";
import { postJson, type Post } from "./post-json";
import { sendMail } from "./send-mail";

/** One channel's turn at sending. */
export interface Turn {
  channel: NotificationChannel;
  sender: Sender;
  now: Date;
}

export interface Parcel extends Item {
  row: NotificationDelivery;
}

export interface Message {
  /** Exactly one for a webhook. More make a digest. */
  parcels: [Parcel, ...Parcel[]];
  email: string | undefined;
}

function signatureHeaders(
  { secret }: Runtime,
  { channel, now }: Turn,
  id: string,
  body: string,
): Post["headers"] {
  const current = unseal(secret, channel.id, channel.sealedSecret);
  if (current === null) return undefined;
  const overlapping = channel.oldSecretUntil !== null && channel.oldSecretUntil > now;
  const old = overlapping ? unseal(secret, channel.id, channel.sealedOldSecret) : null;
  return {
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": (old === null ? [current] : [current, old])
      .map((key) => new Webhook(key).sign(id, now, body))
      .join(" "),
  };
}

export async function sendMessage(
  runtime: Runtime,
  turn: Turn,
  { parcels, email }: Message,
  signal: AbortSignal,
): Promise<Attempt> {
  const { channel, sender } = turn;
  const { networks, mail } = runtime.settings.outbound;
  const [first] = parcels;
  const { id, since } = first.row;

  async function post(request: Omit<Post, "url">): Promise<Attempt> {
    const url = unseal(runtime.secret, channel.id, channel.sealedUrl);
    if (url === null) return failed("Its address was encrypted under another OBLIGO_SECRET. Enter it again.");
    return postJson({ ...request, url: new URL(url) }, networks, signal);
  }

  switch (ChannelKind.parse(channel.kind)) {
    case "webhook": {
      const body = JSON.stringify(webhookMessage(sender, first, since.toISOString()));
      const headers = signatureHeaders(runtime, turn, id, body);
      return headers
        ? post({ body, headers })
        : failed("Its secret was encrypted under another OBLIGO_SECRET. Rotate it.");
    }
    case "slack":
      return post({ body: JSON.stringify(slackMessage(wordItems(sender, parcels, false))) });
    case "email":
      if (email === undefined) return failed("It has no recipient.");
      return sendMail(
        mail,
        { id: messageId(parcels), to: email, ...mailMessage(wordItems(sender, parcels, true)) },
        signal,
      );
  }
}

/** Mail programs drop a mail whose id they have seen, so the id is the same only for the same deliveries. */
function messageId(parcels: Parcel[]): string {
  return keyOf(parcels.map(({ row }) => row.id).join(" "));
}
