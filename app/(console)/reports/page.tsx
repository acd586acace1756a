import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LibraryScreen } from "@/components/reports/library/library-screen";

export const metadata: Metadata = { title: "Reports" };

export default function ReportsPage(): ReactNode {
  return <LibraryScreen />;
}
