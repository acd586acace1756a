import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { TextButton } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";

const GrantDialog = dynamic(async () => (await import("./grant-dialog")).GrantDialog);

/** Offers a reviewer a grant for actions like one that waits for approval. */
export function GrantOffer({ bundle }: { bundle: Bundle }): ReactNode {
  const { can } = useConsole();
  const [open, setOpen] = useState(false);
  const { state, suspended } = bundle.approval;
  const wanted =
    can("action.decide") && bundle.status === "needs-review" && state === "pending" && !suspended;
  const whyNot = bundle.viewer?.grant.why_not ?? null;
  return (
    <>
      {wanted && (
        <p className="text-sm text-faint">
          {whyNot === null ? (
            <TextButton onClick={() => setOpen(true)}>Grant actions like this in advance</TextButton>
          ) : (
            <Text>{whyNot}</Text>
          )}
        </p>
      )}
      {open && <GrantDialog bundle={bundle} onClose={() => setOpen(false)} />}
    </>
  );
}
