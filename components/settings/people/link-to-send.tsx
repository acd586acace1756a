import type { ReactNode } from "react";
import { CopyBlock } from "@/components/ui/copy-button";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { PasswordLink } from "@/lib/contracts/person";

export function LinkToSend({ link, email }: { link: PasswordLink; email: string }): ReactNode {
  return (
    <>
      <p>
        Send this link to <Text className="font-medium">{email}</Text> yourself: Obligo does not mail it.
      </p>
      <CopyBlock text={link.url} label="Copy the link" />
      <p className="text-soft">
        Whoever opens it can set their password. It works once, expires <RelativeTime at={link.expires_at} />,
        and is not shown again.
      </p>
    </>
  );
}
