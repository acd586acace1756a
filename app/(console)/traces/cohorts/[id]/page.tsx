import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CohortScreen } from "@/components/traces/cohorts/report/cohort-screen";

export const metadata: Metadata = { title: "Cohort" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <CohortScreen key={id} id={id} />;
}
