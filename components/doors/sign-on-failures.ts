import type { SignOnFailure } from "@/lib/contracts/sign-in";

const OPERATOR = "Tell whoever runs Obligo";

export function failuresOf(provider: string): Record<SignOnFailure, string> {
  return {
    unreachable: `Obligo could not reach ${provider}. Try again. If it goes on, the server’s log has the cause.`,
    denied: `${provider} did not let you in, or you cancelled. Try again, or ask its admin for access to Obligo.`,
    "provider-error": `${provider} answered with an error. ${OPERATOR}: the server’s log has it.`,
    "client-refused": `${provider} refused Obligo’s client id or secret. ${OPERATOR}.`,
    expired:
      "That sign-in took too long, was used already, or began in another tab or at another address. Try again.",
    "bad-token": `The answer from ${provider} failed a check. ${OPERATOR}: the server’s log says which.`,
    "wrong-issuer": `${provider} names itself differently from OBLIGO_OIDC_ISSUER. ${OPERATOR}: the server’s log has both names.`,
    "no-userinfo": `${provider} did not give your email and groups when asked. Try again. If it goes on, the server’s log has the cause.`,
    "unverified-email": `${provider} gave no verified email for you. Verify your email there, or ask its admin.`,
    "email-taken": `Your email is linked to a different user of ${provider}. Whoever runs Obligo can unlink it.`,
    "not-admitted": `None of your groups in ${provider} gives you a role here. Ask an admin of the account that you need.`,
    "groups-missing": `${provider} named no groups for you, so you have no role here. Ask an admin of the account that you need.`,
    "groups-overflow": `You are in so many groups in ${provider} that they could not be read, so none counts. Ask its admin to send Obligo only the groups that it needs.`,
    "groups-unreadable": `${provider} sent your groups as something other than names, so none counts. ${OPERATOR}.`,
    removed: "You were removed from your account here. Only one of its admins can add you again.",
    "server-error":
      "Obligo could not finish signing you in. Try again. If it goes on, the server’s log has the cause.",
  };
}

/** The code comes from the address, so it may be anything. */
export function describeFailure(code: string, provider: string): string {
  return new Map(Object.entries(failuresOf(provider))).get(code) ?? "Signing in did not work. Try again.";
}
