import type { Metadata } from "next";

export { NotificationsPage as default } from "@/components/settings/notifications/notifications-page";

export const metadata: Metadata = { title: "Notifications" };
