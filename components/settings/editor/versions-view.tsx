import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { MoreButton } from "@/components/ui/more-button";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Rows } from "../rows";
import { type DocumentKind, listVersions } from "./document-kind";
import { SavedBy } from "./saved-by";
import type { Editing } from "./use-draft";
import { VersionPane } from "./version-pane";

export function VersionsView({ kind, draft }: { kind: DocumentKind; draft: Editing }): ReactNode {
  const inForce = draft.inForce.version;
  const versions = useInfiniteQuery({
    queryKey: [...kind.inForceKey, "versions", inForce],
    initialPageParam: "",
    queryFn: ({ pageParam }) => listVersions(kind, inForce, pageParam || undefined),
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
  const chosen = Number(useUrlParams().get("version") ?? inForce);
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
                    aria-current={item.version === chosen}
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
            <MoreButton query={versions}>Show older versions</MoreButton>
          </div>
          <VersionPane kind={kind} version={chosen} draft={draft} />
        </div>
      )}
    </Loaded>
  );
}
