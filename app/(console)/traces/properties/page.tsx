import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PropertySetsScreen } from "@/components/traces/properties/property-sets-screen";

export const metadata: Metadata = { title: "Property sets" };

export default function Page(): ReactNode {
  return <PropertySetsScreen />;
}
