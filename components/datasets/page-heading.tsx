import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Text } from "@/components/ui/text";

interface PageHeadingProps {
  back: { name: string; path: string; params?: Record<string, string> };
  title: string;
  /** Tags and small print, above the title. */
  about?: ReactNode;
  actions?: ReactNode;
}

/** Heads the page of one thing, with the way back to its list. */
export function PageHeading({ back, title, about, actions }: PageHeadingProps): ReactNode {
  const { href } = useConsole();
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-4 gap-y-2 border-b bg-card px-4 py-3 md:px-6">
      <div className="min-w-0 grow basis-72 space-y-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-faint">
          <Link
            href={href(back.path, back.params)}
            prefetch={false}
            className="mr-1 flex min-h-6 items-center gap-1 font-medium text-soft hover:text-ink"
          >
            <ArrowLeft className="size-3.5 shrink-0" /> <Text>{back.name}</Text>
          </Link>
          {about}
        </div>
        <h1 className="text-xl font-semibold tracking-tight max-md:text-lg">
          <Text>{title}</Text>
        </h1>
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}
