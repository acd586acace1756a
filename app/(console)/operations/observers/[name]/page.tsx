import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ObserverPage } from "@/components/desk/investigation/observer-page";

export const metadata: Metadata = { title: "Observer" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const { name } = await params;
  return <ObserverPage key={name} name={name} />;
}
