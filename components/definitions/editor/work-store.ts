import { useConsole } from "@/components/shell/use-console";
import { createStore } from "@/components/ui/store";
import type { Draft } from "../draft/draft";

export interface Work {
  /** Null until it is typed: a new definition is named after its title. */
  name: string | null;
  /** The version that is being edited, or 0. */
  baseVersion: number;
  draft: Draft;
  /** The YAML that the draft came from, whose comments are kept. */
  source: string;
  /** What the YAML view holds, while that is the view. It then counts, and the draft does not. */
  yaml: string | null;
}

interface Unsaved {
  account: string;
  /** The definition's name, or null for a new one. */
  of: string | null;
  work: Work;
}

const unsaved = createStore<Unsaved[]>([]);

function warnOfLoss(event: BeforeUnloadEvent): void {
  if (unsaved.get().length > 0) event.preventDefault();
}

/** Unsaved definitions of this account. They outlive their pages, and closing or reloading the tab asks first. */
export function useUnsaved(): Unsaved[] {
  const { account } = useConsole();
  return unsaved.useValue().filter((each) => each.account === account.id);
}

export interface Working {
  work: Work;
  unsaved: boolean;
  change: (change: (work: Work) => Work) => void;
  discard: () => void;
}

export function useWork(of: string | null, untouched: Work): Working {
  const account = useConsole().account.id;
  const isThis = (each: Unsaved): boolean => each.account === account && each.of === of;
  const others = (): Unsaved[] => unsaved.get().filter((each) => !isThis(each));
  const kept = unsaved.useValue().find(isThis);
  return {
    work: kept?.work ?? untouched,
    unsaved: kept !== undefined,
    change(change) {
      addEventListener("beforeunload", warnOfLoss);
      const work = change(unsaved.get().find(isThis)?.work ?? untouched);
      const same = JSON.stringify(work) === JSON.stringify(untouched);
      unsaved.set(same ? others() : [...others(), { account, of, work }]);
    },
    discard: () => unsaved.set(others()),
  };
}
