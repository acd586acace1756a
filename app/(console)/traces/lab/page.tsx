import type { Metadata } from "next";
import type { ReactNode } from "react";
import { LabScreen } from "@/components/traces/lab/lab-screen";

export const metadata: Metadata = { title: "Probability lab" };

export default function Page(): ReactNode {
  return <LabScreen />;
}
