import { ChevronsUpDown, LogOut, Plus, UserRound } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Menu, MenuChoices, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { Text } from "@/components/ui/text";
import { currentTheme, setTheme, THEMES } from "@/components/ui/theme";
import { labelOf } from "@/components/ui/wording";
import { signOut } from "./sign-out";
import { hrefIn, useConsole } from "./use-console";

export function AccountMenu(): ReactNode {
  const { me, account, href } = useConsole();
  const router = useRouter();
  // An investigation, a cohort or a trace is of one account's record, so the other account opens at its list.
  const path = usePathname()
    .replace(/^\/operations\/(?:actions|incidents|observers)\/.*/, "/operations")
    .replace(/^\/traces\/(?:cohorts|view).*/, "/traces");
  return (
    <Menu
      trigger={
        <button
          type="button"
          className="flex h-8 min-w-0 items-center justify-between gap-2 rounded-md border bg-card px-2.5 font-medium shadow-xs hover:bg-well max-lg:mr-auto lg:mb-2"
        >
          <span className="sr-only">Account: </span>
          <Text className="truncate">{account.name}</Text>
          <ChevronsUpDown className="size-3.5 shrink-0 text-faint" />
        </button>
      }
    >
      <MenuChoices
        label="Accounts"
        value={account.id}
        choices={me.accounts.map(({ id, name }) => ({ value: id, label: <Text>{name}</Text> }))}
        onChange={(id) => router.push(hrefIn(id, path))}
      />
      {me.owner && (
        <>
          <MenuSeparator />
          <MenuItem icon={Plus} onSelect={() => router.push(href("/settings/accounts"))}>
            Manage accounts
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

function ThemeChoices(): ReactNode {
  const [theme] = useState(currentTheme);
  const choices = THEMES.map((value) => ({ value, label: labelOf(value) }));
  return <MenuChoices label="Theme" value={theme} choices={choices} onChange={setTheme} />;
}

export function PersonMenu(): ReactNode {
  const { me, href } = useConsole();
  const router = useRouter();
  return (
    <Menu
      trigger={
        <button
          type="button"
          className="flex h-9 min-w-0 shrink-0 items-center gap-2 rounded-md px-1.5 text-soft hover:bg-well"
        >
          <span
            aria-hidden
            className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-wash text-xs font-semibold text-accent uppercase"
          >
            {/[\p{L}\p{N}]/u.exec(me.name)?.[0]}
          </span>
          <span className="sr-only">Signed in as </span>
          <Text className="truncate max-lg:sr-only">{me.name}</Text>
        </button>
      }
    >
      <MenuItem icon={UserRound} onSelect={() => router.push(href("/settings/profile"))}>
        Your profile
      </MenuItem>
      <MenuSeparator />
      <ThemeChoices />
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={() => void signOut()}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
