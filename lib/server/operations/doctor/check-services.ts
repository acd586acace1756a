import { z } from "zod";
import type { Provider } from "@/lib/contracts/sign-in";
import type { ServerSettings } from "../../runtime/environment";
import { failure, fine, warning, type Finding } from "./finding";

const TIMEOUT_MS = 5000;
const Discovery = z.object({ issuer: z.string() });

async function checkProvider({ issuer }: Provider, passwords: boolean): Promise<Finding> {
  const address = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  const found = await fetch(address, { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(async (reply) => Discovery.parse(await reply.json()))
    .catch(() => null);
  if (found?.issuer === issuer)
    return fine("sign-on", `${issuer} answers. The client's id and secret were not tried.`);
  const detail = found ? `${address} names another issuer.` : `${address} gives no discovery document.`;
  const remedy = "Check OBLIGO_OIDC_ISSUER, and that the provider runs.";
  return passwords
    ? warning("sign-on", detail, remedy)
    : failure("sign-on", `${detail} Nobody can sign in.`, remedy);
}

/** Only those that the variables name. */
export async function checkServices({ runtime: { signIn, outbound } }: ServerSettings): Promise<Finding[]> {
  return [
    ...(signIn.provider ? [await checkProvider(signIn.provider, signIn.passwords)] : []),
    ...(outbound.mail
      ? [fine("mail", "The mail server was not tried. Send a test under Settings, Notifications.")]
      : []),
  ];
}
