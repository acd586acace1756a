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

interface Kept {
  account: string;
  /** The definition's name, or null for a new one. */
  of: string | null;
  work: Work;
  unsaved: boolean;
}

const store = createStore<Kept[]>([]);

/** Merely looking at the YAML is no change. */
function differs({ name, draft, source, yaml }: Work, untouched: Work): boolean {
  if (name !== untouched.name || JSON.stringify(draft) !== JSON.stringify(untouched.draft)) return true;
  return (yaml ?? source) !== (untouched.source || source);
}

function warnOfLoss(event: BeforeUnloadEvent): void {
  if (store.get().some(({ unsaved }) => unsaved)) event.preventDefault();
}

/** Unsaved definitions of this account. They outlive their pages, and closing or reloading the tab asks first. */
export function useUnsaved(): Kept[] {
  const { account } = useConsole();
  return store.useValue().filter((each) => each.unsaved && each.account === account.id);
}

export interface Working {
  work: Work;
  unsaved: boolean;
  change: (change: (work: Work) => Work) => void;
  discard: () => void;
}

export function useWork(of: string | null, untouched: Work): Working {
  const account = useConsole().account.id;
  const isThis = (each: Kept): boolean => each.account === account && each.of === of;
  // Work without a change in it gives way to a newer version, or to another dataset.
  const stands = (each: Kept): boolean => isThis(each) && (each.unsaved || !differs(each.work, untouched));
  const others = (): Kept[] => store.get().filter((each) => !isThis(each));
  const kept = store.useValue().find(stands);
  return {
    work: kept?.work ?? untouched,
    unsaved: kept?.unsaved ?? false,
    change(change) {
      addEventListener("beforeunload", warnOfLoss);
      const work = change(store.get().find(stands)?.work ?? untouched);
      store.set([...others(), { account, of, work, unsaved: differs(work, untouched) }]);
    },
    discard: () => store.set(others()),
  };
}
