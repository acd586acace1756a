import type { UseQueryResult } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { MaterialList } from "@/components/materials/material-list";
import { titleOf } from "@/components/materials/material-title";
import { Button } from "@/components/ui/button";
import { INPUT_CLASS } from "@/components/ui/field";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Highlight } from "@/lib/contracts/statement";
import { STATEMENT_LIMITS } from "@/lib/contracts/statement-limits";
import { escapeHidden } from "@/lib/domain/text/hidden-characters";
import { shortenMiddle } from "@/lib/domain/text/phrases";
import { MaterialView } from "../material-view";
import { useComposing } from "./composing";
import type { Source } from "./locate-quote";
import { selectByKeys } from "./use-selection";

/** Otherwise the first quote would fold away the rest of what is being read. */
const OPEN_CHARS = 20_000;

interface MaterialPaneProps {
  /** The material on screen. Without one, it offers the list. */
  open: { id: string; query: UseQueryResult<Source> } | undefined;
  onShow: (id: string | null) => void;
  highlights: Highlight[];
  textRef: Ref<HTMLDivElement>;
}

export function MaterialPane({ open, onShow, highlights, textRef }: MaterialPaneProps): ReactNode {
  const { draft, change, sources, selection } = useComposing();
  const [first] = draft.materials;

  function add(id: string): void {
    change((now) => ({ ...now, materials: [...new Set([...now.materials, id])] }));
    onShow(id);
  }
  if (!open)
    return (
      <div className="space-y-3 overflow-y-auto p-4 md:px-6">
        <div className="flex items-center justify-between gap-2">
          <h2 className="font-semibold">Choose {first ? "another" : "the"} material to quote</h2>
          {first && (
            <Button size="sm" onClick={() => onShow(first)}>
              Cancel
            </Button>
          )}
        </div>
        <MaterialList onOpen={add} />
      </div>
    );

  function nameOf(id: string): string {
    const source = sources.find((each) => each.id === id);
    return source ? escapeHidden(titleOf(source)) : id;
  }
  const close = (): void =>
    change((now) => ({ ...now, materials: now.materials.filter((id) => id !== open.id) }));
  const full = draft.materials.length >= STATEMENT_LIMITS.materials;
  return (
    <>
      <div className="flex shrink-0 items-center gap-2 border-b px-4 py-2 md:px-6">
        {draft.materials.length > 1 ? (
          <select
            aria-label="Material shown"
            className={INPUT_CLASS}
            value={open.id}
            onChange={({ target }) => onShow(target.value)}
          >
            {draft.materials.map((id, index) => (
              <option key={id} value={id}>
                {index + 1}. {nameOf(id)}
              </option>
            ))}
          </select>
        ) : (
          <h2 className="mr-auto truncate font-semibold">{nameOf(open.id)}</h2>
        )}
        <Button size="sm" disabled={full} onClick={() => onShow(null)}>
          <Plus /> {full ? `At most ${STATEMENT_LIMITS.materials}` : "Another"}
        </Button>
        <Button variant="ghost" size="icon" aria-label="Close this material" onClick={close}>
          <X />
        </Button>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its keys select text, as a mouse can */}
      <div
        key={open.id}
        ref={textRef}
        role="group"
        aria-label="Material. Arrow keys select a word, and with Shift more"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- as above
        tabIndex={0}
        onKeyDown={selectByKeys}
        className="relative min-h-0 flex-1 overflow-y-auto px-4 py-3 -outline-offset-2 md:px-6"
      >
        <Loaded query={open.query} what="the material">
          {(source) => (
            <MaterialView
              material={source}
              open={OPEN_CHARS}
              marks={highlights.filter(({ material }) => material === source.id)}
            />
          )}
        </Loaded>
      </div>
      <p role="status" className="shrink-0 truncate border-t px-4 py-1.5 text-sm text-faint md:px-6">
        {selection ? (
          <>
            Selected: <Text className="font-medium text-ink">{shortenMiddle(selection.quote, 80)}</Text>
          </>
        ) : (
          <>
            Select words, then press a field’s “Use selection”.
            <span className="max-2xl:sr-only"> Arrow keys and Shift select too.</span>
          </>
        )}
      </p>
    </>
  );
}
