import { Fingerprint } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { OwnPasskeys } from "@/lib/contracts/passkey";
import { placeObstacle } from "./place-obstacle";

interface PasskeyDemand {
  /** The person could not confirm it here, for the reason that the notice gives. */
  blocked: boolean;
  notice: ReactNode;
}

function lackOfPasskey({ items }: OwnPasskeys, profile: string): ReactNode {
  if (items.some(({ usable }) => usable)) return null;
  return (
    <>
      {items[0]
        ? `Yours were made for ${items[0].rp_id}, and do not work at this address.`
        : "You have none yet."}{" "}
      <Link href={profile} prefetch={false} className={LINK_CLASS}>
        Add one in your profile
      </Link>
      .
    </>
  );
}

/** What a confirmation says of the passkey that it will ask for. It reads nothing unless one is `demanded`. */
export function usePasskeyDemand(demanded: boolean, waiting: boolean): PasskeyDemand {
  const { href } = useConsole();
  const own = useApi("GET /me/passkeys", {}, { enabled: demanded }).data;
  if (!demanded) return { blocked: false, notice: null };

  const obstacle = own && (placeObstacle(own) ?? lackOfPasskey(own, href("/settings/profile")));
  const notice = obstacle ? (
    <Notice tone="unknown" role="alert">
      This needs a passkey. {obstacle}
    </Notice>
  ) : (
    <Notice tone="accent" icon={Fingerprint} role="status">
      {waiting
        ? "Waiting for your passkey. Follow the browser’s prompt."
        : "A rule demands your passkey. The browser will ask for it when you confirm."}
    </Notice>
  );
  return { blocked: Boolean(obstacle), notice };
}
