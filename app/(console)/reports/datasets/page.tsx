import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DatasetsScreen } from "@/components/datasets/datasets-screen";

export const metadata: Metadata = { title: "Datasets" };

export default function Page(): ReactNode {
  return <DatasetsScreen />;
}
