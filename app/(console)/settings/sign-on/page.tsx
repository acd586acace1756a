import type { Metadata } from "next";

export { SignOnPage as default } from "@/components/settings/sign-on/sign-on-page";

export const metadata: Metadata = { title: "Single sign-on" };
