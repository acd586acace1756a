"use client";

import { Check, CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { createStore } from "./store";
import { Text } from "./text";

const SHOWN_MS = 4000;

const latest = createStore<{ message: string; tone: "pass" | "fail" } | null>(null);

/** Says briefly that something was done. It takes the place of the toast before it. */
export function toast(message: string, tone: "pass" | "fail" = "pass"): void {
  const shown = { message, tone };
  latest.set(shown);
  setTimeout(() => {
    if (latest.get() === shown) latest.set(null);
  }, SHOWN_MS);
}

export function Toaster(): ReactNode {
  const shown = latest.useValue();
  return (
    <div
      role="status"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 z-50 flex max-md:top-14 max-md:justify-center md:bottom-4 print:hidden"
    >
      {shown && (
        <p className="flex max-w-lg items-center gap-2 rounded-lg bg-ink px-3 py-2 font-medium text-page shadow-lg">
          {shown.tone === "pass" ? (
            <Check className="size-4 shrink-0" />
          ) : (
            <CircleAlert className="size-4 shrink-0" />
          )}
          <Text className="line-clamp-2">{shown.message}</Text>
        </p>
      )}
    </div>
  );
}
