import type { Metadata } from "next";

export { ErasurePage as default } from "@/components/erasure/erasure-page";

export const metadata: Metadata = { title: "Erasure" };
