import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SourcesScreen } from "@/components/sources/sources-screen";

export const metadata: Metadata = { title: "Sources" };

export default function SourcesPage(): ReactNode {
  return <SourcesScreen />;
}
