import type { ReactNode } from "react";
import { FoldedText } from "@/components/ui/folded-text";
import { BackToDesk, NextItem } from "./desk-links";

interface FrameProps {
  title: string;
  /** Tags and small print, above the title. */
  about: ReactNode;
  /** What to read first. */
  lead: ReactNode;
  /** What an operator can do: beside the evidence, or on a narrow screen ahead of it. */
  side: ReactNode;
  /** What needs the whole width. */
  below?: ReactNode;
  children: ReactNode;
}

export function InvestigationFrame({ title, about, lead, side, below, children }: FrameProps): ReactNode {
  return (
    <>
      <header className="grid shrink-0 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 border-b bg-card px-4 py-3 md:px-6">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-faint max-md:col-span-2">
          <BackToDesk />
          {about}
        </div>
        <h1 className="col-start-1 text-xl font-semibold tracking-tight max-md:text-lg">
          <FoldedText room={200}>{title}</FoldedText>
        </h1>
        <div className="col-start-2 md:row-span-2 md:row-start-1">
          <NextItem />
        </div>
      </header>
      <div className="grid grid-cols-1 items-start gap-3 p-4 md:px-6 xl:grid-cols-[minmax(0,1fr)_22rem] xl:grid-rows-[auto_1fr]">
        <div className="space-y-3">{lead}</div>
        <div className="space-y-3 xl:row-span-2">{side}</div>
        <div className="space-y-3">{children}</div>
        {below && <div className="col-span-full">{below}</div>}
      </div>
    </>
  );
}
