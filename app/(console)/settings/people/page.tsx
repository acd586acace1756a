import type { Metadata } from "next";

export { PeoplePage as default } from "@/components/settings/people/people-page";

export const metadata: Metadata = { title: "People" };
