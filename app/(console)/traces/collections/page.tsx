import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CollectionsScreen } from "@/components/traces/collections/collections-screen";

export const metadata: Metadata = { title: "Collections" };

export default function Page(): ReactNode {
  return <CollectionsScreen />;
}
