import type { Metadata } from "next";

export { EventsPage as default } from "@/components/audit/events-page";

export const metadata: Metadata = { title: "Audit" };
