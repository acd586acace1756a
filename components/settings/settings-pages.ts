import type { Permission } from "@/lib/contracts/access";

export interface SettingsPage {
  name: string;
  path: string;
  needs: Permission;
}

export const SETTINGS_GROUPS: { title: string; pages: SettingsPage[] }[] = [
  { title: "Actions", pages: [{ name: "Config", path: "/settings/config", needs: "config.read" }] },
  {
    title: "Statements",
    pages: [
      { name: "Directory", path: "/settings/directory", needs: "account.read" },
      { name: "Contracts", path: "/settings/contracts", needs: "statement.take-part" },
      { name: "Wording rules", path: "/settings/wording", needs: "account.read" },
    ],
  },
  {
    title: "Access",
    pages: [
      { name: "People", path: "/settings/people", needs: "account.inspect" },
      { name: "Keys", path: "/settings/keys", needs: "account.inspect" },
      { name: "Single sign-on", path: "/settings/sign-on", needs: "account.inspect" },
      { name: "Changes", path: "/settings/changes", needs: "account.inspect" },
    ],
  },
  {
    title: "General",
    pages: [
      { name: "Notifications", path: "/settings/notifications", needs: "account.inspect" },
      { name: "Erasure", path: "/settings/erasure", needs: "account.inspect" },
      { name: "Accounts", path: "/settings/accounts", needs: "account.read" },
      { name: "Profile", path: "/settings/profile", needs: "account.read" },
    ],
  },
];
