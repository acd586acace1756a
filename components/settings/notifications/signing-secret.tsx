import type { ReactNode } from "react";
import { CopyBlock } from "@/components/ui/copy-button";

export function SigningSecret({ secret }: { secret: string }): ReactNode {
  return (
    <>
      <p>
        <strong className="font-semibold">Copy the secret now.</strong> Obligo will not show it again.
      </p>
      <CopyBlock text={secret} label="Copy the secret" />
      <p className="text-soft">
        With it, any Standard Webhooks library can check that a message came from this account.
      </p>
    </>
  );
}
