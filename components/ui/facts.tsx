import type { ReactNode } from "react";

/** Labels beside their values. Its children are `Fact`s. */
export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className="space-y-1">{children}</dl>;
}

interface FactProps {
  label: ReactNode;
  /** Puts the value under the label, where it has the whole width. */
  below?: boolean;
  children: ReactNode;
}

export function Fact({ label, below, children }: FactProps): ReactNode {
  return (
    <div
      className={
        below ? "space-y-1 py-0.5" : "grid grid-cols-[min(9rem,36%)_minmax(0,1fr)] items-baseline gap-x-3"
      }
    >
      <dt className="text-soft">{label}</dt>
      <dd className={below ? "border-l-2 pl-3" : undefined}>{children}</dd>
    </div>
  );
}
