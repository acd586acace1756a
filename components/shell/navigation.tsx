import clsx from "clsx";
import { Menu, Search } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { memo, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { codeOf, useOverlayCode } from "@/components/api/on-demand";
import { KeyHint } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { AccountButton, PersonButton } from "./menu-buttons";
import { useSections } from "./sections";
import { useConsole } from "./use-console";

const PALETTE = codeOf("the list of pages", () => import("./command-palette"));

const ITEM_CLASS =
  "flex h-8 shrink-0 items-center gap-2 rounded-md px-2.5 font-medium hover:bg-well aria-[current=page]:bg-accent-wash aria-[current=page]:text-accent max-lg:h-10";

/** On a narrow screen the links are a popover, under a button that names the current section. */
function SectionLinks(): ReactNode {
  const { href } = useConsole();
  const sections = useSections();
  const here = usePathname();
  const current = sections.find(({ path }) => here.startsWith(path));
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  return (
    <>
      <button type="button" popoverTarget={id} className={clsx(ITEM_CLASS, "mr-auto lg:hidden")}>
        <Menu className="size-4" />
        <span className="sr-only">Section: </span>
        {current?.name}
      </button>
      <div
        ref={popover}
        id={id}
        popover="auto"
        className="top-12 left-2 max-h-[calc(100dvh-4rem)] w-56 rounded-lg border bg-card p-1 shadow-lg lg:contents"
      >
        {sections.map(({ path, icon: Icon, name, count }) => (
          <Link
            key={path}
            href={href(path)}
            prefetch={false}
            aria-current={path === current?.path ? "page" : undefined}
            className={clsx(ITEM_CLASS, "text-soft")}
            onClick={() => popover.current?.togglePopover(false)}
          >
            <Icon className="size-4" />
            <span className="mr-auto">{name}</span>{" "}
            {count && <span className="text-sm tabular-nums">{count}</span>}
          </Link>
        ))}
      </div>
    </>
  );
}

function PaletteButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const palette = useOverlayCode(PALETTE, open, close);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector("[role=dialog]")) setOpen(true);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);

  return (
    <>
      <button
        type="button"
        aria-keyshortcuts="Control+K"
        onClick={() => setOpen(true)}
        className={clsx(ITEM_CLASS, "text-soft lg:mt-auto")}
      >
        <Search className="size-4" />
        <span className="mr-auto max-lg:sr-only">Go to…</span>
        <span className="flex max-lg:hidden">
          <KeyHint>Ctrl K</KeyHint>
        </span>
      </button>
      {palette && <palette.CommandPalette onClose={close} />}
    </>
  );
}

/** A column on a wide screen, and a bar along the top on a narrow one. */
export const Navigation = memo(function Navigation(): ReactNode {
  return (
    <nav
      aria-label="Main"
      className="relative flex shrink-0 gap-0.5 p-2 max-lg:items-center max-lg:border-b max-lg:py-1 lg:w-48 lg:flex-col lg:overflow-y-auto lg:border-r"
    >
      <div className="px-2.5 pt-2 pb-3 max-lg:hidden">
        <Logo />
      </div>
      <AccountButton />
      <SectionLinks />
      <PaletteButton />
      <PersonButton />
    </nav>
  );
});
