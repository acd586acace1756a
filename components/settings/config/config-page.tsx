"use client";

import { FileText, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Segmented } from "@/components/ui/segmented";
import { Empty, Loaded, Loading } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import type { ConfigVersion } from "@/lib/contracts/config";
import { ReadOnly } from "../section";
import { EditView } from "./edit-view";
import { SavedBy } from "./saved-by";
import { starterConfig } from "./starter-config";
import { useDraft } from "./use-draft";
import { VersionsView } from "./versions-view";

function Config({ inForce, untouched }: { inForce: ConfigVersion; untouched: string }): ReactNode {
  const writable = useConsole().can("config.write");
  const draft = useDraft(inForce, untouched);
  const saved = inForce.version > 0;
  const view = useUrlParams().get("view") === "versions" && saved ? "versions" : "";
  const views = [
    { value: "", label: writable ? "Edit" : "Read" },
    { value: "versions", label: "Versions" },
  ];
  return (
    <div className="flex min-h-0 max-w-7xl flex-1 flex-col gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 grow basis-72">
          <h2 className="text-lg font-semibold">Config</h2>
          <p className="text-soft">
            {saved ? (
              <>
                Version {inForce.version} is in force, saved <SavedBy {...inForce} />.
              </>
            ) : (
              "None is saved yet, so every action needs one approval. Here is a start: uncomment what you need."
            )}
          </p>
        </div>
        {!writable && <ReadOnly />}
        {writable && draft.unsaved && (
          <Tag tone="accent" icon={Pencil}>
            Unsaved draft
          </Tag>
        )}
        {saved && (
          <Segmented
            label="View"
            className="max-md:ml-auto"
            value={view}
            choices={views}
            onChange={(next) => setUrlParams({ view: next, version: null }, "push")}
          />
        )}
      </div>
      {view === "versions" ? <VersionsView draft={draft} /> : <EditView draft={draft} />}
    </div>
  );
}

export function ConfigPage(): ReactNode {
  const { account, can } = useConsole();
  const config = useApi("GET /config", { account: account.id });
  const starting = config.data?.version === 0 && can("config.write");
  const seen = useApi(
    "GET /queue/choices",
    { account: account.id },
    { enabled: starting, staleTime: "static", gcTime: 0 },
  );
  if (starting && seen.isPending) return <Loading what="the config" />;
  return (
    <Loaded query={config} what="the config">
      {(inForce) =>
        starting || inForce.version > 0 ? (
          <Config
            inForce={inForce}
            untouched={starting ? starterConfig(seen.data?.operations ?? []) : inForce.source}
          />
        ) : (
          <Empty icon={FileText} title="No config yet">
            Every action needs one approval, until an admin writes rules.
          </Empty>
        )
      }
    </Loaded>
  );
}
