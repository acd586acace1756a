import { API_PREFIX } from "@/lib/contracts/http-request";
import { SERVICE_ROUTES } from "@/lib/contracts/routes/service-routes";
import { derivePermitKey } from "../../permits/permit-key";
import type { ServerSettings } from "../../runtime/environment";
import { findSecret } from "../../runtime/secret";
import { errorMessage } from "../../runtime/startup-error";
import { failure, faultsOr, fine, warning, type Finding } from "./finding";

const CHECK = "public-url";
const TIMEOUT_MS = 5000;

function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host);
}

/** The permit key follows from the secret, so it tells this Obligo from any other without a credential. */
async function checkAnswer(settings: ServerSettings): Promise<Finding | false> {
  const { publicUrl } = settings;
  const secret = await findSecret(settings);
  let reply: Response;
  try {
    reply = await fetch(`${publicUrl}${API_PREFIX}/jwks`, {
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const cause = errorMessage(error instanceof Error ? (error.cause ?? error) : error);
    return warning(
      CHECK,
      `${publicUrl} does not answer from here (${cause}).`,
      "Start Obligo, or check OBLIGO_URL, its DNS name and the proxy.",
    );
  }
  const keys = SERVICE_ROUTES["GET /jwks"].reply.safeParse(await reply.json().catch(() => null)).data?.keys;
  if (!keys)
    return warning(
      CHECK,
      `${publicUrl} answers HTTP ${reply.status}, and not as a ready Obligo.`,
      `Check OBLIGO_URL, and that the proxy passes on ${API_PREFIX}.`,
    );
  const own = secret === undefined ? undefined : derivePermitKey(secret).publicKey.kid;
  return (
    !keys.some(({ kid }) => kid === own) &&
    failure(
      CHECK,
      `The Obligo at ${publicUrl} has another secret.`,
      "Run this with that server's variables, or set OBLIGO_URL to this one's address.",
    )
  );
}

export function checkExposure({ publicUrl, host, proxyHops }: ServerSettings): (Finding | false)[] {
  const { protocol, hostname } = new URL(publicUrl);
  const local = isLoopback(hostname);
  return [
    !local &&
      protocol === "http:" &&
      warning(
        CHECK,
        `${publicUrl} is plain HTTP, so keys and passwords can be overheard, and passkeys do not work.`,
        "Put a TLS proxy in front: see docs/deployment.md.",
      ),
    local &&
      !isLoopback(host) &&
      warning(
        CHECK,
        `Obligo listens on ${host}, but its links lead to ${publicUrl}.`,
        "If people open it from other machines, set OBLIGO_URL to the address that they use.",
      ),
    protocol === "https:" &&
      proxyHops === 0 &&
      warning(
        CHECK,
        "A proxy is in front, but is not trusted, so everyone shares one sign-in limit.",
        "Set OBLIGO_TRUST_PROXY to the number of proxies.",
      ),
  ];
}

export async function checkPublicUrl(settings: ServerSettings): Promise<Finding[]> {
  return faultsOr(fine(CHECK, `${settings.publicUrl} is this Obligo.`), [
    await checkAnswer(settings),
    ...checkExposure(settings),
  ]);
}
