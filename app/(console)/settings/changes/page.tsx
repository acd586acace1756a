import type { Metadata } from "next";

export { ChangesPage as default } from "@/components/settings/changes/changes-page";

export const metadata: Metadata = { title: "Changes" };
