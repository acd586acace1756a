import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionPage } from "@/components/desk/investigation/action-page";

export const metadata: Metadata = { title: "Investigation" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <ActionPage key={id} id={id} />;
}
