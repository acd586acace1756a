import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DefinitionsScreen } from "@/components/definitions/definitions-screen";

export const metadata: Metadata = { title: "Definitions" };

export default function Page(): ReactNode {
  return <DefinitionsScreen />;
}
