import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OverviewScreen } from "@/components/reports/overview-screen";

export const metadata: Metadata = { title: "Reports" };

export default function ReportsPage(): ReactNode {
  return <OverviewScreen />;
}
