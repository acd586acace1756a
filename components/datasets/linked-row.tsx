import type { ReactNode } from "react";
import { Text } from "@/components/ui/text";
import { PageLink } from "./page-link";

interface LinkedRowProps {
  to: string;
  title: string;
  note: string;
  /** Three cells. */
  children: ReactNode;
}

/** A row of the list of datasets or of definitions, all of which leads to its page. */
export function LinkedRow({ to, title, note, children }: LinkedRowProps): ReactNode {
  return (
    <li className="overflow-hidden first:rounded-t-lg last:rounded-b-lg">
      <PageLink
        to={to}
        className="grid grid-cols-1 items-center gap-x-4 gap-y-1 px-4 py-2.5 text-soft -outline-offset-2 hover:bg-well lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)_minmax(0,2fr)_minmax(0,2fr)]"
      >
        <span>
          <Text className="line-clamp-2 font-semibold text-ink">{title}</Text>
          <Text className="line-clamp-2 text-sm text-faint">{note}</Text>
        </span>
        {children}
      </PageLink>
    </li>
  );
}
