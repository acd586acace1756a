import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CasesScreen } from "@/components/overview/cases-screen";

export const metadata: Metadata = { title: "Behind the figure" };

export default function FigureCasesPage(): ReactNode {
  return <CasesScreen />;
}
