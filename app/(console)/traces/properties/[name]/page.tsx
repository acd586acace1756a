import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SetScreen } from "@/components/traces/properties/set-screen";

export const metadata: Metadata = { title: "Property set" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const { name } = await params;
  return <SetScreen key={name} name={name} />;
}
