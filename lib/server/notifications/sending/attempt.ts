import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import { errorCode } from "../../runtime/startup-error";

/** How one try at sending went. `detail` is in Obligo's own words: an error or a reply may quote a secret. */
export interface Attempt {
  delivered: boolean;
  detail: string;
}

export function failed(detail: string): Attempt {
  return { delivered: false, detail };
}

export const TIMED_OUT = failed(
  `There was no answer within ${NOTIFICATION_LIMITS.attemptMs / 1000} seconds.`,
);

const CAUSES = new Map([
  ["ECONNREFUSED", "The connection was refused."],
  ["ECONNRESET", "The connection was cut before an answer came."],
  ["ENOTFOUND", "The host's name was not found."],
  ["EAI_AGAIN", "The host's name could not be looked up."],
  ["EDNS", "The mail server's name was not found."],
  ["ESOCKET", "No connection could be made to the mail server, or its certificate is not trusted."],
  ["ETLS", "The mail server did not set up TLS. To do without, add ?requireTLS=false to OBLIGO_SMTP_URL."],
  ["EAUTH", "The mail server refused the user or password in OBLIGO_SMTP_URL."],
  ["EENVELOPE", "The mail server refused the sender or the recipient."],
  ["EMESSAGE", "The mail server refused the message."],
]);

export function failedWith(error: unknown): Attempt {
  const code = errorCode(error) ?? "no code";
  if (/CERT|SIGNATURE/.test(code)) return failed(`The receiver's certificate is not trusted (${code}).`);
  return failed(CAUSES.get(code) ?? `The connection failed (${code}).`);
}
