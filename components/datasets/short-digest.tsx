import type { ReactNode } from "react";

export function ShortDigest({ digest }: { digest: string }): ReactNode {
  return (
    <code title={digest} className="whitespace-nowrap">
      {digest.slice(0, 13)}…{digest.slice(-4)}
    </code>
  );
}
