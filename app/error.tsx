"use client";

import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Empty } from "@/components/ui/states";

export default function ErrorPage(): ReactNode {
  return (
    <main className="flex h-dvh">
      <Empty
        icon={CircleAlert}
        tone="fail"
        title="This page stopped working"
        action={
          <>
            <Button onClick={() => location.reload()}>Reload</Button>
            <Button onClick={() => location.assign("/")}>Go to your work</Button>
          </>
        }
      >
        Whatever Obligo had already confirmed is saved. Reload to see where things stand.
      </Empty>
    </main>
  );
}
