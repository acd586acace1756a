import type { Metadata } from "next";

export { DeskPage as default } from "@/components/desk/desk-page";

export const metadata: Metadata = { title: "Desk" };
