"use client";

import clsx from "clsx";
import { Tabs as Radix } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";

export const Tabs = Radix.Root;
export const TabPanel = Radix.Content;

/** Also for links that act as tabs, which mark the current one with `aria-current="page"`. */
export const TAB_CLASS = clsx(
  "-mb-px flex items-center gap-1.5 border-b-2 border-transparent py-2 font-medium whitespace-nowrap text-soft hover:text-ink",
  "aria-selected:border-accent aria-selected:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink",
);

export function TabList({ className, ...list }: ComponentProps<typeof Radix.List>): ReactNode {
  return <Radix.List className={clsx("flex gap-5", className)} {...list} />;
}

export function Tab(tab: ComponentProps<typeof Radix.Trigger>): ReactNode {
  return <Radix.Trigger className={TAB_CLASS} {...tab} />;
}
