import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewDefinitionScreen } from "@/components/definitions/new-definition-screen";

export const metadata: Metadata = { title: "New definition" };

export default function Page(): ReactNode {
  return <NewDefinitionScreen />;
}
