import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ViewerScreen } from "@/components/traces/viewer/viewer-screen";

export const metadata: Metadata = { title: "Trace" };

export default function TraceViewPage(): ReactNode {
  return <ViewerScreen />;
}
