"use client";

import { redirect } from "next/navigation";
import { homeOf, useConsole } from "@/components/shell/use-console";

export default function HomePage(): never {
  redirect(homeOf(useConsole().account));
}
