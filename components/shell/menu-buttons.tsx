import { ChevronsUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { codeOf, useOverlayCode } from "@/components/api/on-demand";
import { Text } from "@/components/ui/text";
import { useConsole } from "./use-console";

const MENUS = codeOf("the menu", () => import("./menus"));

interface MenuButtonProps {
  menu: "AccountMenu" | "PersonMenu";
  className: string;
  children: ReactNode;
}

/** A plain button until it is first pressed, since menus weigh more than all the rest of the frame. */
function MenuButton({ menu, className, children }: MenuButtonProps): ReactNode {
  const [pressed, setPressed] = useState(false);
  const menus = useOverlayCode(MENUS, pressed, () => setPressed(false));
  const button = (
    <button type="button" aria-haspopup="menu" className={className} onClick={() => setPressed(true)}>
      {children}
    </button>
  );
  if (!menus) return button;
  return menu === "AccountMenu" ? (
    <menus.AccountMenu trigger={button} />
  ) : (
    <menus.PersonMenu trigger={button} />
  );
}

export function AccountButton(): ReactNode {
  return (
    <MenuButton
      menu="AccountMenu"
      className="flex h-8 min-w-0 items-center justify-between gap-2 rounded-md border bg-card px-2.5 font-medium shadow-xs hover:bg-well lg:mb-2 lg:shrink-0"
    >
      <span className="sr-only">Account: </span>
      <Text className="truncate">{useConsole().account.name}</Text>
      <ChevronsUpDown className="size-3.5 shrink-0 text-faint" />
    </MenuButton>
  );
}

export function PersonButton(): ReactNode {
  const { name } = useConsole().me;
  return (
    <MenuButton
      menu="PersonMenu"
      className="flex h-9 min-w-0 shrink-0 items-center gap-2 rounded-md px-1.5 text-soft hover:bg-well"
    >
      <span
        aria-hidden
        className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-wash text-xs font-semibold text-accent uppercase"
      >
        {/[\p{L}\p{N}]/u.exec(name)?.[0]}
      </span>
      <span className="sr-only">Signed in as </span>
      <Text className="truncate max-lg:sr-only">{name}</Text>
    </MenuButton>
  );
}
