import type { Metadata } from "next";
import type { ReactNode } from "react";
import { IncidentPage } from "@/components/desk/investigation/incident-page";

export const metadata: Metadata = { title: "Incident" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <IncidentPage key={id} id={id} />;
}
