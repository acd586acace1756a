import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReportScreen } from "@/components/reports/run/report-screen";

export const metadata: Metadata = { title: "Report" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <ReportScreen key={id} id={id} />;
}
