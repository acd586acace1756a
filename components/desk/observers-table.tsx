import clsx from "clsx";
import { WifiOff } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { PANEL_CLASS } from "@/components/settings/section";
import { useObservers } from "@/components/settings/use-whole-list";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { exactSpan } from "@/components/ui/wording";
import type { Observer } from "@/lib/contracts/desk";
import { DESK_TIMING } from "@/lib/contracts/desk-timing";
import { describeSilence, describeWaiting } from "@/lib/domain/investigation/observer-words";
import { counted } from "@/lib/domain/text/phrases";

const CELL_CLASS = "px-1 py-2 text-left align-baseline first:pl-3 last:pr-3 sm:px-4 sm:first:pl-4";

export const SHARED_TASKS =
  "Shared tasks are unpublished refs and unsettled effects, which count only while every observer is silent.";

export function ObserverTag({ observer }: { observer: Observer }): ReactNode {
  if (!observer.silent) return <Tag tone="pass">In contact</Tag>;
  return (
    <Tag tone="unknown" icon={WifiOff}>
      {describeSilence(observer)}
    </Tag>
  );
}

function ObserverRow({ observer }: { observer: Observer }): ReactNode {
  const { href } = useConsole();
  const { name, last_contact, contradicted } = observer;
  return (
    <tr className="border-t">
      <th scope="row" className={CELL_CLASS}>
        <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <Link href={href(`/operations/observers/${name}`)} prefetch={false} className={LINK_CLASS}>
            <Text>{name}</Text>
          </Link>
          <ObserverTag observer={observer} />
        </span>
      </th>
      <td className={CELL_CLASS}>{last_contact ? <RelativeTime at={last_contact} /> : "Never"}</td>
      <td className={CELL_CLASS}>{describeWaiting(observer) || "Nothing"}</td>
      <td className={CELL_CLASS}>{contradicted === 0 ? "Never" : counted(contradicted, "time")}</td>
    </tr>
  );
}

/** Every observer of the account. It reads its own data. */
export function ObserversTable(): ReactNode {
  return (
    <Loaded query={useObservers()} what="the observers">
      {(observers) => (
        <div className="space-y-2">
          <div className={clsx(PANEL_CLASS, "overflow-x-auto")}>
            <table aria-label="Observers" className="w-full max-sm:text-sm">
              <thead className="text-sm text-faint">
                <tr>
                  {["Observer", "Last contact", "Waiting on it", "Contradicted"].map((heading) => (
                    <th key={heading} scope="col" className={clsx(CELL_CLASS, "font-normal")}>
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {observers.map((observer) => (
                  <ObserverRow key={observer.name} observer={observer} />
                ))}
              </tbody>
            </table>
          </div>
          <p className="text-sm text-faint">
            An observer is silent after {exactSpan(DESK_TIMING.silenceMs)} without contact.{" "}
            {observers.some(({ waiting }) => waiting.shared > 0) && SHARED_TASKS}
          </p>
        </div>
      )}
    </Loaded>
  );
}
