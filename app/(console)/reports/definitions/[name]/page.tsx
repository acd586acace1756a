import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DefinitionScreen } from "@/components/definitions/definition-screen";

export const metadata: Metadata = { title: "Definition" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const { name } = await params;
  return <DefinitionScreen key={name} name={name} />;
}
