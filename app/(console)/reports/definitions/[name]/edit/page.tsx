import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EditDefinitionScreen } from "@/components/definitions/edit-definition-screen";

export const metadata: Metadata = { title: "Edit definition" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const { name } = await params;
  return <EditDefinitionScreen key={name} name={name} />;
}
