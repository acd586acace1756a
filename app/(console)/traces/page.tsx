import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CohortsScreen } from "@/components/traces/cohorts/cohorts-screen";

export const metadata: Metadata = { title: "Cohorts" };

export default function Page(): ReactNode {
  return <CohortsScreen />;
}
