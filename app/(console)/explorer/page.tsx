import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ExplorerScreen } from "@/components/explorer/explorer-screen";

export const metadata: Metadata = { title: "Failure explorer" };

export default function ExplorerPage(): ReactNode {
  return <ExplorerScreen />;
}
