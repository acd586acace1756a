import type { Metadata } from "next";

export { PasswordPage as default } from "@/components/doors/password-page";

export const metadata: Metadata = { title: "Choose a password" };
