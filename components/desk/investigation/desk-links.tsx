import { ArrowLeft, ArrowRight } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import { useDeskHref, useFilters } from "../filters";
import { nextPath } from "../next-path";

export function BackToDesk(): ReactNode {
  return (
    <Link
      href={useDeskHref()("/operations")}
      prefetch={false}
      className="mr-1 flex h-6 items-center gap-1 font-medium text-soft hover:text-ink"
    >
      <ArrowLeft className="size-3.5" /> Desk
    </Link>
  );
}

export function NextItem(): ReactNode {
  const href = useDeskHref();
  const desk = useApi("GET /desk", { account: useConsole().account.id, query: useFilters() });
  const path = nextPath(desk.data?.items ?? [], usePathname());
  if (path === undefined) return null;
  return (
    <Link href={href(path)} prefetch={false} className={buttonClass()}>
      Next item <ArrowRight />
    </Link>
  );
}
