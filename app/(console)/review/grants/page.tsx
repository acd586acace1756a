import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GrantsScreen } from "@/components/grants/grants-screen";

export const metadata: Metadata = { title: "Grants" };

export default function GrantsPage(): ReactNode {
  return <GrantsScreen />;
}
