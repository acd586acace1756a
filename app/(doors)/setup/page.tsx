import type { Metadata } from "next";

export { SetupPage as default } from "@/components/doors/setup-page";

export const metadata: Metadata = { title: "Set up" };
