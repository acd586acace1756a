import type { MailSettings } from "../outbound-settings";
import { failed, failedWith, TIMED_OUT, type Attempt } from "./attempt";

export const NO_MAIL_SERVER =
  "This server cannot send email until OBLIGO_SMTP_URL and OBLIGO_MAIL_FROM are set.";

interface Mail {
  id: string;
  to: string;
  subject: string;
  text: string;
}

export async function sendMail(
  settings: MailSettings | undefined,
  mail: Mail,
  signal: AbortSignal,
): Promise<Attempt> {
  if (!settings) return failed(NO_MAIL_SERVER);
  const { url, from } = settings;
  // Most servers never send one, and need not load it.
  const { createTransport } = await import("nodemailer-v10");
  // A password never goes in the clear, unless the URL itself says requireTLS=false.
  const transport = createTransport({ url, requireTLS: new URL(url).password !== "" });
  try {
    await transport.sendMail({
      from,
      // As an object, so that it is never parsed as a list.
      to: { name: "", address: mail.to },
      subject: mail.subject,
      text: mail.text,
      messageId: `<${mail.id}@${from.address.replace(/.*@/, "")}>`,
      headers: { "Auto-Submitted": "auto-generated" },
      signal,
    });
    return { delivered: true, detail: "The mail server took it." };
  } catch (error) {
    return signal.aborted ? TIMED_OUT : failedWith(error);
  } finally {
    transport.close();
  }
}
