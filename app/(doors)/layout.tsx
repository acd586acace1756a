import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";

/** The pages that come before the console: nobody is in an account yet. */
export default function DoorLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex min-h-dvh w-full max-w-104 flex-col items-center gap-6 px-4 pt-[12dvh] pb-10">
      <Logo />
      <div className="w-full rounded-xl border bg-card p-6 shadow-sm">{children}</div>
    </main>
  );
}
