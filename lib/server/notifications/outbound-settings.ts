import addressparser from "nodemailer-v10/lib/addressparser";
import { Email } from "@/lib/contracts/person";
import { readNetwork, type Network } from "@/lib/domain/notification/check-address";
import { readVariable, type Environment } from "../runtime/read-variable";
import { StartupError } from "../runtime/startup-error";

export interface MailSettings {
  url: string;
  from: { name: string; address: string };
}

export interface OutboundSettings {
  /** Where webhooks may go besides the public internet. */
  networks: Network[];
  mail: MailSettings | undefined;
}

function networks(text: string): Network[] {
  return text.split(",").map((each) => {
    const network = readNetwork(each.trim());
    if (network) return network;
    throw new StartupError(
      `OBLIGO_WEBHOOK_NETWORKS must list addresses or networks with commas between, such as 10.1.0.0/16,::1, not ${JSON.stringify(each.trim())}.`,
    );
  });
}

/** It never quotes its value, which may hold a password. */
function smtpUrl(text: string): string {
  const url = URL.parse(text);
  if (url && /^smtps?:$/.test(url.protocol) && url.hostname !== "") return text;
  throw new StartupError(
    "OBLIGO_SMTP_URL must look like smtps://user:password@host:465 or smtp://host:587. " +
      "Percent-encode characters such as # / ? @ in the user and password.",
  );
}

function sender(text: string): MailSettings["from"] {
  const [first, second] = addressparser(text, { flatten: true });
  if (first && !second && Email.safeParse(first.address).success)
    return { name: first.name, address: first.address };
  throw new StartupError(
    `OBLIGO_MAIL_FROM must be one address, such as Obligo <obligo@example.com>, not ${JSON.stringify(text)}.`,
  );
}

export function readOutboundSettings(env: Environment): OutboundSettings {
  const url = readVariable(env, "OBLIGO_SMTP_URL", smtpUrl);
  const from = readVariable(env, "OBLIGO_MAIL_FROM", sender);
  if (!url !== !from) throw new StartupError("Set both OBLIGO_SMTP_URL and OBLIGO_MAIL_FROM, or neither.");
  return {
    networks: readVariable(env, "OBLIGO_WEBHOOK_NETWORKS", networks) ?? [],
    mail: url && from ? { url, from } : undefined,
  };
}
