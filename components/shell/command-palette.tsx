import { Command } from "cmdk";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Modal, ModalTitle } from "@/components/ui/dialog";
import { Text } from "@/components/ui/text";
import { setTheme, THEMES } from "@/components/ui/theme";
import { useDebounced } from "@/components/ui/use-debounced";
import type { Permission } from "@/lib/contracts/access";
import { LIMITS } from "@/lib/contracts/limits";
import { type Entry, useFoundActions, useFoundReports, useFoundSubjects } from "./palette-search";
import { signOut } from "./sign-out";
import { homeOf, useConsole } from "./use-console";

const PLACES: { label: string; path: string; params?: Record<string, string>; needs?: Permission }[] = [
  { label: "Review: ready for me", path: "/review" },
  { label: "Review: blocked", path: "/review", params: { view: "blocked" } },
  { label: "Review: decided", path: "/review", params: { view: "decided" } },
  { label: "Review: runs", path: "/review/runs" },
  { label: "Operations: desk", path: "/operations" },
  { label: "Operations: sources and observers", path: "/operations/sources" },
  { label: "Reports: library", path: "/reports" },
  {
    label: "Reports: awaiting review",
    path: "/reports",
    params: { release: "awaiting-review" },
    needs: "report.manage",
  },
  { label: "Reports: released to me", path: "/reports", params: { audience: "me" } },
  { label: "Reports: definitions", path: "/reports/definitions", needs: "definition.read" },
  { label: "Reports: datasets", path: "/reports/datasets", needs: "dataset.list" },
  { label: "Reports: overview of actions", path: "/reports/overview" },
  { label: "Records: subjects", path: "/records" },
  { label: "Records: statements", path: "/records/statements" },
  { label: "Records: materials", path: "/records/materials" },
  { label: "Records: new statement", path: "/records/new" },
  { label: "Traces: cohorts", path: "/traces", needs: "trace.read" },
  { label: "Traces: new cohort", path: "/traces/cohorts/new", needs: "trace.judge" },
  { label: "Traces: collections and importing", path: "/traces/collections", needs: "trace.read" },
  { label: "Traces: properties", path: "/traces/properties", needs: "trace.read" },
  { label: "Traces: probability lab", path: "/traces/lab", needs: "trace.read" },
  { label: "Explorer: failure explorer", path: "/explorer" },
  { label: "Explorer: replay study", path: "/explorer/study" },
  { label: "Audit: events and the log", path: "/audit", needs: "log.read" },
  { label: "Audit: export a period", path: "/audit/export", needs: "log.read" },
  { label: "Settings: config", path: "/settings/config" },
  { label: "Settings: directory", path: "/settings/directory" },
  { label: "Settings: contracts", path: "/settings/contracts" },
  { label: "Settings: wording rules", path: "/settings/wording" },
  { label: "Settings: people", path: "/settings/people", needs: "account.inspect" },
  { label: "Settings: keys", path: "/settings/keys", needs: "account.inspect" },
  { label: "Settings: single sign-on", path: "/settings/sign-on", needs: "account.inspect" },
  { label: "Settings: changes", path: "/settings/changes", needs: "account.inspect" },
  { label: "Settings: notifications", path: "/settings/notifications", needs: "account.inspect" },
  { label: "Settings: erasure and retention", path: "/settings/erasure", needs: "account.inspect" },
  { label: "Settings: accounts", path: "/settings/accounts" },
  { label: "Settings: your profile", path: "/settings/profile" },
];

function useCommands(search: string): Entry[] {
  const { me, account, can, href } = useConsole();
  const router = useRouter();
  const words = search.toLowerCase().split(/\s+/);
  return [
    ...PLACES.filter(({ needs }) => !needs || can(needs)).map(({ label, path, params }) => ({
      id: label,
      label,
      run: () => router.push(href(path, params)),
    })),
    ...me.accounts
      .filter(({ id }) => id !== account.id)
      .map((other) => ({
        id: `account ${other.id}`,
        label: `Switch to ${other.name}`,
        run: () => router.push(homeOf(other)),
      })),
    ...THEMES.map((theme) => ({ id: theme, label: `Use the ${theme} theme`, run: () => setTheme(theme) })),
    { id: "sign-out", label: "Sign out", run: () => void signOut() },
  ].filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)));
}

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const [search, setSearch] = useState("");
  const q = useDebounced(search.trim());
  const found = [
    useFoundActions(q, "ready"),
    useFoundActions(q, "blocked"),
    useFoundActions(q, "decided"),
    useFoundReports(q),
    useFoundSubjects(q),
  ];
  const entries = [...useCommands(search), ...found.flatMap((each) => each.entries)];
  const searching = q !== search.trim() || found.some((each) => each.busy);
  const [picked, setPicked] = useState("");
  const current = entries.find(({ id }) => id === picked) ?? entries[0];

  return (
    <Modal onClose={onClose}>
      <ModalTitle className="sr-only">Go to</ModalTitle>
      <Command
        label="Go to a page, or find a case, report or subject"
        shouldFilter={false}
        vimBindings={false}
        value={current?.id ?? ""}
        onValueChange={setPicked}
        className="flex min-h-0 flex-col"
      >
        <Command.Input
          value={search}
          onValueChange={setSearch}
          maxLength={LIMITS.searchChars}
          placeholder="Go to a page, or find a case, report or subject"
          className="h-12 shrink-0 border-b px-4 text-lg outline-none max-md:text-[1rem]"
        />
        <Command.List className="overflow-y-auto p-1.5">
          {entries.map(({ id, label, note, run }) => (
            <Command.Item
              key={id}
              value={id}
              onSelect={() => {
                onClose();
                run();
              }}
              className="flex cursor-pointer justify-between gap-3 rounded-md px-2.5 py-2 aria-selected:bg-accent-wash"
            >
              <Text className="truncate">{label}</Text>
              {note && <Text className="shrink-0 text-sm text-faint">{note}</Text>}
            </Command.Item>
          ))}
        </Command.List>
        <p role="status" className="px-4 pb-3 text-soft empty:hidden">
          {found.some((each) => each.failed)
            ? "Not everything could be searched."
            : entries.length === 0 && (searching ? "Searching…" : "Nothing matches.")}
        </p>
      </Command>
    </Modal>
  );
}
