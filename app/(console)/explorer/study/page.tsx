import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StudyScreen } from "@/components/study/study-screen";

export const metadata: Metadata = { title: "Replay study" };

export default function StudyPage(): ReactNode {
  return <StudyScreen />;
}
