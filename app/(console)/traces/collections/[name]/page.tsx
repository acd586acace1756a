import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CollectionScreen } from "@/components/traces/collections/collection-screen";

export const metadata: Metadata = { title: "Collection" };

export default async function Page({ params }: { params: Promise<{ name: string }> }): Promise<ReactNode> {
  const { name } = await params;
  return <CollectionScreen key={name} name={name} />;
}
