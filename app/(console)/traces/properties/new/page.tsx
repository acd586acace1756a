import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewSetScreen } from "@/components/traces/properties/new-set-screen";

export const metadata: Metadata = { title: "New property set" };

export default function Page(): ReactNode {
  return <NewSetScreen />;
}
