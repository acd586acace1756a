import { Pencil, Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { buttonClass } from "@/components/ui/button";
import type { Permission } from "@/lib/contracts/access";
import { ReadOnly } from "./section";

interface NewLinkProps {
  path: string;
  /** Default: `new=1`, for a list whose own page holds the form. */
  params?: Record<string, string>;
  needs?: Permission;
  noun: string;
  /** There is an unsaved draft of one. */
  begun: boolean;
}

/** Leads those who may to add to a list, and tells others that they cannot. */
export function NewLink(props: NewLinkProps): ReactNode {
  const { path, params = { new: "1" }, needs = "account.manage", noun, begun } = props;
  const { can, href } = useConsole();
  if (!can(needs)) return <ReadOnly />;
  return (
    <Link href={href(path, params)} prefetch={false} className={buttonClass({ variant: "primary" })}>
      {begun ? <Pencil /> : <Plus />} {begun ? "Finish the new" : "New"} {noun}
    </Link>
  );
}
