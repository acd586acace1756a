import type { Metadata } from "next";

export { ExportPage as default } from "@/components/audit/export-page";

export const metadata: Metadata = { title: "Export a period" };
