import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { FoldedText } from "@/components/ui/folded-text";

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
  const { href } = useConsole();
  return (
    <>
      <header className="shrink-0 space-y-1 border-b bg-card px-4 py-3 md:px-6">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-faint">
          <Link
            href={href("/operations")}
            prefetch={false}
            className="mr-1 flex h-6 items-center gap-1 font-medium text-soft hover:text-ink"
          >
            <ArrowLeft className="size-3.5" /> Desk
          </Link>
          {about}
        </div>
        <h1 className="text-xl font-semibold tracking-tight max-md:text-lg">
          <FoldedText room={200}>{title}</FoldedText>
        </h1>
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
