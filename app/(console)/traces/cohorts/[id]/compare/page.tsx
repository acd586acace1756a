import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CompareScreen } from "@/components/traces/cohorts/compare/compare-screen";

export const metadata: Metadata = { title: "Compare cohorts" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <CompareScreen key={id} id={id} />;
}
