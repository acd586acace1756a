import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";

interface DoorProps {
  title: ReactNode;
  lead?: ReactNode;
  children?: ReactNode;
}

export function Door({ title, lead, children }: DoorProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="space-y-1">
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {lead && <p className="text-soft">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function SignInLink(): ReactNode {
  return (
    <Link href="/sign-in" className={buttonClass()}>
      Go to sign-in
    </Link>
  );
}
