import type { Metadata } from "next";

export { AccountsPage as default } from "@/components/settings/accounts/accounts-page";

export const metadata: Metadata = { title: "Accounts" };
