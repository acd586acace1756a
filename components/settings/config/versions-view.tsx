import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { RefusalNotice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Rows } from "../rows";
import { SavedBy } from "./saved-by";
import type { Editing } from "./use-draft";
import { VersionPane } from "./version-pane";

export function VersionsView({ draft }: { draft: Editing }): ReactNode {
  const versions = useApiList("GET /config/versions", { account: useConsole().account.id }, (page) => page);
  const inForce = draft.inForce.version;
  const chosen = useUrlParams().get("version") ?? String(inForce);
  return (
    <Loaded query={versions} what="the versions">
      {(items) => (
        <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[16rem_minmax(0,1fr)] md:gap-6">
          <div className="max-h-52 space-y-2 overflow-y-auto md:max-h-[70dvh]">
            <Rows label="Versions">
              {items.map((item) => (
                <li key={item.version} className="overflow-hidden first:rounded-t-lg last:rounded-b-lg">
                  <button
                    type="button"
                    aria-current={String(item.version) === chosen}
                    onClick={() => setUrlParams({ version: String(item.version) })}
                    className="w-full px-3 py-2 text-left -outline-offset-2 hover:bg-well aria-[current=true]:bg-accent-wash"
                  >
                    <span className="flex justify-between font-medium">
                      Version {item.version} {item.version === inForce && <Tag tone="pass">In force</Tag>}
                    </span>
                    <span className="text-sm text-soft">
                      <SavedBy {...item} />
                    </span>
                  </button>
                </li>
              ))}
            </Rows>
            {versions.isFetchNextPageError && <RefusalNotice refusal={versions.error} />}
            {versions.hasNextPage && (
              <Button busy={versions.isFetchingNextPage} onClick={() => void versions.fetchNextPage()}>
                Show older versions
              </Button>
            )}
          </div>
          <VersionPane version={chosen} draft={draft} />
        </div>
      )}
    </Loaded>
  );
}
