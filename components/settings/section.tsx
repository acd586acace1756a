import clsx from "clsx";
import { Eye, Pencil } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Tag } from "@/components/ui/tag";

interface SectionProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Sits opposite the title. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

export function Section({ title, lead, actions, wide, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={clsx("w-full space-y-3", wide ? "max-w-6xl" : "max-w-4xl")}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 md:gap-y-2">
        {/* On a phone the actions share the title’s line, and the lead goes under both. */}
        <div className="min-w-0 grow basis-72 max-md:contents">
          <h2 id={id} className="mr-auto min-w-0 text-lg font-semibold">
            {title}
          </h2>
          {lead && <p className="order-last w-full text-soft">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export const PANEL_CLASS = "rounded-lg border bg-card";

export function ReadOnly(): ReactNode {
  return <Tag icon={Eye}>Read-only</Tag>;
}

export function Unsaved(): ReactNode {
  return (
    <Tag tone="accent" icon={Pencil}>
      Unsaved draft
    </Tag>
  );
}
