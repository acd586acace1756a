import type { Metadata } from "next";
import type { ReactNode } from "react";
import { UndeliveredPage } from "@/components/desk/investigation/undelivered-page";

export const metadata: Metadata = { title: "Delivery" };

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  return <UndeliveredPage key={id} id={id} />;
}
