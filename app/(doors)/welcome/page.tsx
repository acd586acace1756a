import type { Metadata } from "next";

export { WelcomePage as default } from "@/components/doors/welcome-page";

export const metadata: Metadata = { title: "Welcome" };
