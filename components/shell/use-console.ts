import { createContext, use } from "react";
import type { Permission } from "@/lib/contracts/access";
import type { Membership } from "@/lib/contracts/account";
import type { Me } from "@/lib/contracts/person";

export interface Console {
  me: Me;
  /** The account that the URL names, with the person's roles and groups in it. */
  account: Membership;
  can: (permission: Permission) => boolean;
  /** A link within this account: `href("/review", { view: "blocked" })`. */
  href: (path: string, params?: Record<string, string>) => string;
}

export const ConsoleContext = createContext<Console | null>(null);

export function useConsole(): Console {
  const value = use(ConsoleContext);
  if (!value) throw new Error("useConsole is for pages under app/(console)");
  return value;
}

export function hrefIn(account: string, path: string, params?: Record<string, string>): string {
  return `${path}?${new URLSearchParams({ account, ...params }).toString()}`;
}

/** Where a person's own work is. An admin with no other role has it in Settings. */
export function homeOf({ id, roles }: Membership): string {
  if (roles.includes("reviewer")) return hrefIn(id, "/review");
  if (roles.includes("operator")) return hrefIn(id, "/operations");
  if (roles.includes("manager")) return hrefIn(id, "/reports");
  return hrefIn(id, roles.includes("auditor") ? "/audit" : "/settings");
}
