import type { Metadata } from "next";

export { LogPage as default } from "@/components/audit/log-page";

export const metadata: Metadata = { title: "The log" };
