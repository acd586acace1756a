import type { Metadata } from "next";

export { KeysPage as default } from "@/components/settings/keys/keys-page";

export const metadata: Metadata = { title: "Keys" };
