import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DatasetScreen } from "@/components/datasets/dataset-screen";

export const metadata: Metadata = { title: "Dataset" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const { name } = await params;
  return <DatasetScreen key={name} name={name} />;
}
