"use client";

import { redirect } from "next/navigation";
import { useConsole } from "@/components/shell/use-console";

export default function SettingsPage(): never {
  redirect(useConsole().href("/settings/config"));
}
