import type { UseQueryResult } from "@tanstack/react-query";
import clsx from "clsx";
import { CircleAlert, Eraser, type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { Refusal } from "@/lib/contracts/result";
import { Button } from "./button";
import { Text } from "./text";
import { type Tone, TONE_CLASS } from "./tone";

/** `what` completes "Loading …", such as "the queue". */
export function Loading({ what, rows = 3 }: { what: string; rows?: number }): ReactNode {
  return (
    <div
      role="status"
      aria-label={`Loading ${what}`}
      className="w-full space-y-5 p-4 motion-safe:animate-pulse"
    >
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="space-y-2">
          <div className="h-3 w-3/5 rounded-sm bg-line" />
          <div className="h-3 w-2/5 rounded-sm bg-line/60" />
        </div>
      ))}
    </div>
  );
}

export interface EmptyProps {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  /** What to do next. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, tone = "neutral", title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center gap-1 px-6 py-12 text-center">
      <span className={clsx("mb-2 rounded-xl border p-2.5", TONE_CLASS[tone])}>
        <Icon className="size-5" />
      </span>
      <h2 className="text-lg font-semibold">{title}</h2>
      {children && <p className="text-soft">{children}</p>}
      {action && <div className="mt-3 flex gap-2">{action}</div>}
    </div>
  );
}

interface FailedProps {
  what: string;
  refusal: Refusal;
  onRetry: () => unknown;
}

export function Failed({ what, refusal, onRetry }: FailedProps): ReactNode {
  // A wrong link is no fault of the server's, and trying again will not mend it.
  const look: EmptyProps =
    refusal.code === "not-found"
      ? { icon: SearchX, title: `Could not find ${what}` }
      : {
          icon: CircleAlert,
          tone: "fail",
          title: `Could not load ${what}`,
          action: <Button onClick={() => void onRetry()}>Try again</Button>,
        };
  return (
    <div role="alert" className="m-auto">
      <Empty {...look}>
        <Text>{refusal.detail}</Text>
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch: () => unknown };
  what: string;
  /** What can still be done once it has been erased. */
  ifErased?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Renders a query's data, or else says that it is loading, has failed or has been erased. */
export function Loaded<Data>({ query, what, ifErased, children }: LoadedProps<Data>): ReactNode {
  // Before the data, which may be from before the erasure.
  if (query.error?.code === "erased")
    return (
      <Empty icon={Eraser} title="Erased" action={ifErased}>
        <Text>{query.error.detail}</Text>
      </Empty>
    );
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Failed what={what} refusal={query.error} onRetry={query.refetch} />;
  return <Loading what={what} />;
}
