import clsx from "clsx";
import { Search } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { setUrlParams } from "@/components/shell/url-params";
import { KeyHint } from "@/components/ui/button";
import { INPUT_CLASS } from "@/components/ui/field";
import { useKeys } from "@/components/ui/use-keys";
import { LIMITS } from "@/lib/contracts/limits";

const PAUSE_MS = 200;

export function SearchBox({
  q = "",
  label = "Search actions",
}: {
  q: string | undefined;
  label?: string;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // What is being typed. At other times the box shows what the URL says.
  const [typed, setTyped] = useState<string | null>(null);
  useKeys({ "/": () => input.current?.select() });

  function search(text: string, more?: { action: null }): void {
    clearTimeout(timer.current);
    setUrlParams({ q: text.trim(), ...more });
  }

  return (
    <div role="search" className="relative min-w-0 flex-1">
      <Search className="pointer-events-none absolute inset-y-0 left-2.5 my-auto size-3.5 text-faint" />
      <input
        ref={input}
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder="Search"
        maxLength={LIMITS.searchChars}
        value={typed ?? q}
        className={clsx(INPUT_CLASS, "peer pl-8")}
        onChange={({ target: { value } }) => {
          setTyped(value);
          clearTimeout(timer.current);
          timer.current = setTimeout(search, PAUSE_MS, value);
        }}
        onBlur={() => {
          if (typed !== null) search(typed);
          setTyped(null);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Enter") search(currentTarget.value, { action: null });
          if (key === "Enter" || key === "Escape") currentTarget.blur();
        }}
      />
      <span className="pointer-events-none absolute inset-y-0 right-2 flex items-center text-faint peer-not-placeholder-shown:hidden">
        <KeyHint>/</KeyHint>
      </span>
    </div>
  );
}
