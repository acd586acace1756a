import type { Metadata } from "next";

export { ConfigPage as default } from "@/components/settings/config/config-page";

export const metadata: Metadata = { title: "Config" };
