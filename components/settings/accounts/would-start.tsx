import Link from "next/link";
import type { ReactNode } from "react";
import { useApiList } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { Paged } from "@/components/ui/paged";
import { Text } from "@/components/ui/text";

const AT_ONCE = 5;

/** What resuming lets loose. Authorized actions are in no queue, so nobody would look at them otherwise. */
export function WouldStart(): ReactNode {
  const { account, href } = useConsole();
  const query = { view: "decided", status: "authorized", limit: AT_ONCE } as const;
  const list = useApiList("GET /queue", { account: account.id, query }, (page) => page);
  return (
    <Paged list={list} what="the authorized actions" empty={<p className="text-soft">There are none now.</p>}>
      {(actions) => (
        <ul aria-label="Authorized actions" className="list-disc space-y-1 pl-5">
          {actions.map(({ id, summary }) => (
            <li key={id}>
              <Link
                href={href("/review", { action: id })}
                prefetch={false}
                target="_blank"
                className={LINK_CLASS}
              >
                <Text>{summary}</Text>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}
