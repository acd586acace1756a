import { browserSupportsWebAuthn } from "@simplewebauthn/browser";
import type { ReactNode } from "react";
import { LINK_CLASS } from "@/components/ui/button";
import type { OwnPasskeys } from "@/lib/contracts/passkey";

/** Why no passkey works at this address or in this browser, and what to do. Null if one would. */
export function placeObstacle({ origin, obstacle }: OwnPasskeys): ReactNode {
  if (origin === null) return obstacle;
  if (location.origin !== origin)
    return (
      <>
        Browsers allow no passkeys at {location.hostname}.{" "}
        <a href={origin + location.pathname + location.search} className={LINK_CLASS}>
          Open this page at {new URL(origin).host}
        </a>{" "}
        and sign in there. For single sign-on, OBLIGO_URL must be that address too.
      </>
    );
  return browserSupportsWebAuthn() ? null : "This browser cannot use passkeys. Open this page in another.";
}
