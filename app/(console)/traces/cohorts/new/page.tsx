import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewCohortScreen } from "@/components/traces/cohorts/new/new-cohort-screen";

export const metadata: Metadata = { title: "New cohort" };

export default function Page(): ReactNode {
  return <NewCohortScreen />;
}
