import Link from "next/link";
import type { ReactNode } from "react";
import { ObserversTable } from "@/components/desk/observers-table";
import { Section } from "@/components/settings/section";
import { useObservers } from "@/components/settings/use-whole-list";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-button";
import { API_PREFIX } from "@/lib/contracts/http-request";

function publishCommand(): string {
  return `curl -sS --fail-with-body -X PUT ${location.origin}${API_PREFIX}/sources \\
  -H "Authorization: Bearer $OBLIGO_KEY" \\
  -H "Content-Type: application/json" \\
  -d '{"ref": "examples/first", "version": "1", "facts": {"total": 310}}'`;
}

function ConnectObserver(): ReactNode {
  const { can, href } = useConsole();
  return (
    <Section
      wide
      title="Connect an observer"
      lead="An observer is a program of yours that reads your systems, and tells Obligo what they hold."
    >
      <ol className="list-decimal space-y-2 rounded-lg border bg-card py-3 pr-4 pl-8 *:pl-1 marker:text-faint">
        <li>
          {can("account.manage") ? (
            <Link href={href("/settings/keys", { new: "observer" })} className={LINK_CLASS}>
              Create an observer key
            </Link>
          ) : (
            "Ask an admin of this account for an observer key"
          )}
          , and put it in the variable <code>OBLIGO_KEY</code>.
        </li>
        <li className="space-y-1.5">
          <p>Publish a source. It shows here at once.</p>
          <CopyBlock text={publishCommand()} label="Copy the command" />
        </li>
        <li>
          To keep sources current, run the observer loop of <code>obligo/sdk</code>, as{" "}
          <code>docs/observers.md</code> describes.
        </li>
      </ol>
    </Section>
  );
}

/** The steps stay until an observer has made contact, since making its key is only the first of them. */
export function Observers(): ReactNode {
  const { data } = useObservers();
  return (
    <>
      {data?.every(({ last_contact }) => last_contact === null) && <ConnectObserver />}
      {data?.length !== 0 && (
        <Section
          wide
          title="Observers"
          lead="The programs that publish sources, judge checks and confirm effects."
        >
          <ObserversTable />
        </Section>
      )}
    </>
  );
}
