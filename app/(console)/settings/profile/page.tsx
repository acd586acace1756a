import type { Metadata } from "next";

export { ProfilePage as default } from "@/components/settings/profile/profile-page";

export const metadata: Metadata = { title: "Profile" };
