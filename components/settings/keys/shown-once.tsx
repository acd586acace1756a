import type { ReactNode } from "react";
import { CopyBlock } from "@/components/ui/copy-button";
import type { NewKey } from "@/lib/contracts/account";

export function ShownOnce({ made }: { made: NewKey }): ReactNode {
  return (
    <>
      <p>
        <strong className="font-semibold">Copy the key now.</strong> Obligo keeps only its hash, and cannot
        show it again.
      </p>
      <CopyBlock text={made.key} label="Copy the key" />
      <p className="text-soft">
        The client and the <code>obligo</code> command read it from <code>OBLIGO_KEY</code>. Over HTTP, send
        it as a bearer token.
      </p>
    </>
  );
}
