import { LogOut, Plus, UserRound } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import { Menu, MenuChoices, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { Text } from "@/components/ui/text";
import { currentTheme, setTheme, THEMES } from "@/components/ui/theme";
import { labelOf } from "@/components/ui/wording";
import { signOut } from "./sign-out";
import { hrefIn, useConsole } from "./use-console";

export function AccountMenu({ trigger }: { trigger: ReactElement }): ReactNode {
  const { me, account, href } = useConsole();
  const router = useRouter();
  // An investigation, a cohort or a trace is of one account's record, so the other account opens at its list.
  const path = usePathname()
    .replace(/^\/operations\/(?:actions|incidents|observers)\/.*/, "/operations")
    .replace(/^\/traces\/(?:cohorts|view).*/, "/traces");
  return (
    <Menu trigger={trigger} defaultOpen>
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

export function PersonMenu({ trigger }: { trigger: ReactElement }): ReactNode {
  const { href } = useConsole();
  const router = useRouter();
  return (
    <Menu trigger={trigger} defaultOpen>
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
