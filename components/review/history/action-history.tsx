import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { TextButton } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { comparedRevision } from "../payload/compared";
import { Differences } from "../payload/differences";
import { StatusTag } from "../status-tag";
import { History } from "./history";
import { useActionEvents } from "./use-events";

function RevisionChanges({ id, revision }: { id: string; revision: number }): ReactNode {
  const route = "GET /actions/{id}/revisions/{revision}";
  const earlier = useApi(route, { params: { id, revision: String(revision - 1) } }, { staleTime: "static" });
  const later = useApi(route, { params: { id, revision: String(revision) } }, { staleTime: "static" });
  return (
    <Loaded query={earlier} what="the earlier revision">
      {(before) => (
        <Loaded query={later} what="the revision">
          {(after) => <Differences before={comparedRevision(before)} after={comparedRevision(after)} />}
        </Loaded>
      )}
    </Loaded>
  );
}

/** Only the last revision's changes are fetched unasked, since each can be a megabyte. */
function Revision({ last, ...revision }: { id: string; revision: number; last: boolean }): ReactNode {
  const [shown, setShown] = useState(last);
  if (shown) return <RevisionChanges {...revision} />;
  return <TextButton onClick={() => setShown(true)}>Show what changed</TextButton>;
}

export function ActionHistory({ actionId }: { actionId: string }): ReactNode {
  const events = useActionEvents(actionId);
  const lastRevised = events.query.data?.findLast(({ type }) => type === "action.revised");
  return (
    <History
      {...events}
      tagOf={({ data }) => "status" in data && <StatusTag status={data.status} />}
      more={(event) =>
        event.type === "action.revised" && (
          <Revision id={actionId} revision={event.data.revision} last={event === lastRevised} />
        )
      }
    />
  );
}
