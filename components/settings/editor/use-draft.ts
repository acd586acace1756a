import { useEffect } from "react";
import type { SavedText } from "./document-kind";
import { type Draft, useStoredDraft } from "./draft-store";

export interface Editing extends Draft {
  inForce: SavedText;
  unsaved: boolean;
  /** Someone has saved since the draft began. */
  behind: boolean;
  edit: (text: string) => void;
  /** Makes this text the draft, as an edit of the version now in force. */
  restart: (text: string) => void;
  discard: () => void;
}

/** What is in force for a document that has yet to be saved. */
export const NONE_SAVED: SavedText = { version: 0, source: "", saved_at: null, saved_by: null };

/** What to say under the heading of such a document. */
export function untilNamed({ unsaved }: Editing): string {
  return `You name it when you save.${unsaved ? " Discard the draft to start from another template." : ""}`;
}

/** Under /settings, `id` begins with its page's name. `untouched` is what the editor holds while there is no draft. */
export function useDraft(id: string, inForce: SavedText, untouched = inForce.source): Editing {
  const [stored, store] = useStoredDraft(id);
  const base = { baseVersion: inForce.version, baseSource: inForce.source };
  const draft = stored ?? { ...base, text: untouched };
  const unsaved = draft.text !== untouched;

  useEffect(() => {
    if (stored && !unsaved) store(null);
  });

  return {
    ...draft,
    inForce,
    unsaved,
    behind: unsaved && (draft.baseVersion !== inForce.version || draft.baseSource !== inForce.source),
    edit: (text) => store({ ...draft, text }),
    restart: (text) => store({ ...base, text }),
    discard: () => store(null),
  };
}
