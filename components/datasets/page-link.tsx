import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";

interface PageLinkProps extends Omit<ComponentProps<typeof Link>, "href"> {
  to: string;
  params?: Record<string, string>;
}

/** A link to a page of this account. */
export function PageLink({ to, params, ...link }: PageLinkProps): ReactNode {
  return <Link href={useConsole().href(to, params)} prefetch={false} className={LINK_CLASS} {...link} />;
}
