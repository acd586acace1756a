import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";

export default function NotFoundPage(): ReactNode {
  return (
    <main className="flex h-dvh">
      <Empty
        icon={SearchX}
        title="There is no such page"
        action={
          <Link href="/" className={buttonClass()}>
            Go to your work
          </Link>
        }
      >
        Check the address for a slip.
      </Empty>
    </main>
  );
}
