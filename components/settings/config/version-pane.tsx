import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-button";
import { Segmented } from "@/components/ui/segmented";
import { Loaded } from "@/components/ui/states";
import { toast } from "@/components/ui/toast";
import type { ConfigVersion } from "@/lib/contracts/config";
import { FormDialog } from "../form-dialog";
import { LineDiff } from "./line-diff";
import type { Editing } from "./use-draft";

const LOOKS = [
  { value: "changes", label: "What it changed" },
  { value: "since", label: "Changes since" },
  { value: "text", label: "Whole text" },
] as const;

function WithVersion(props: { version: string; children: (found: ConfigVersion) => ReactNode }): ReactNode {
  const { version, children } = props;
  const found = useApi("GET /config/versions/{version}", {
    account: useConsole().account.id,
    params: { version },
  });
  return (
    <Loaded query={found} what="this version">
      {children}
    </Loaded>
  );
}

function RestoreButton({ shown, draft }: { shown: ConfigVersion; draft: Editing }): ReactNode {
  const [asking, setAsking] = useState(false);

  function restore(): void {
    draft.restart(shown.source);
    setUrlParams({ view: null, version: null }, "push");
    toast(`Version ${shown.version} is your draft. Save it to put it in force.`);
  }
  return (
    <>
      <Button onClick={draft.unsaved ? () => setAsking(true) : restore}>
        <History /> Restore
      </Button>
      {asking && (
        <FormDialog
          danger
          title={`Replace your draft with version ${shown.version}?`}
          verb="Replace my draft"
          request={{ isPending: false, error: null }}
          onSubmit={restore}
          onClose={() => setAsking(false)}
        >
          <p>The changes that you have not saved will be lost.</p>
        </FormDialog>
      )}
    </>
  );
}

export function VersionPane({ version, draft }: { version: string; draft: Editing }): ReactNode {
  const { can } = useConsole();
  const [look, setLook] = useState<(typeof LOOKS)[number]["value"]>("changes");
  return (
    <WithVersion version={version}>
      {(shown) => (
        <section aria-label={`Version ${shown.version}`} className="space-y-3">
          <div className="flex min-h-8 flex-wrap items-center gap-2">
            <h3 className="mr-auto font-semibold">Version {shown.version}</h3>
            <Segmented label="Show" value={look} choices={LOOKS} onChange={setLook} />
            {can("config.write") && shown.version !== draft.inForce.version && (
              <RestoreButton shown={shown} draft={draft} />
            )}
          </div>
          {look === "changes" && (
            <WithVersion version={String(Math.max(shown.version - 1, 0))}>
              {(earlier) => <LineDiff before={earlier.source} after={shown.source} />}
            </WithVersion>
          )}
          {look === "since" && <LineDiff before={shown.source} after={draft.inForce.source} />}
          {look === "text" && <CopyBlock text={shown.source} label="Copy this version" />}
        </section>
      )}
    </WithVersion>
  );
}
