import clsx from "clsx";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Button, KeyHint, TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { PANEL_CLASS } from "../section";
import { CatchUpDialog } from "./catch-up-dialog";
import type { DocumentKind } from "./document-kind";
import { FindingsBar } from "./findings-bar";
import { LazyYamlEditor } from "./lazy-yaml-editor";
import type { Saving } from "./save-dialog";
import { useCheck } from "./use-check";
import type { Editing } from "./use-draft";
import type { EditorHandle } from "./yaml-editor";

function useSaveKey(save: (() => void) | undefined): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (!document.querySelector("[role=dialog]")) save?.();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [save]);
}

export interface EditViewProps {
  kind: DocumentKind;
  draft: Editing;
  /** What stands beside the editor, given the text in it and a way to put the cursor on a line. */
  aside: (text: string, goTo: (line: number) => void) => ReactNode;
  saveDialog: (saving: Saving) => ReactNode;
}

export function EditView({ kind, draft, aside, saveDialog }: EditViewProps): ReactNode {
  const { writable, writers = "An admin", saveLabel = "Preview and save" } = kind;
  const { inForce, unsaved, behind } = draft;
  const text = writable ? draft.text : inForce.source;
  const check = useCheck(kind, text, inForce.version);
  const editor = useRef<EditorHandle>(null);
  const hintId = useId();
  const [saving, setSaving] = useState(false);
  // Through an effect, so that a line that is added in the same breath is there by then.
  const [wanted, setWanted] = useState<{ line: number }>();
  useEffect(() => {
    if (wanted) editor.current?.goTo(wanted);
  }, [wanted]);

  const findings = check.findings?.text === text ? check.findings : undefined;
  const savable = writable && (unsaved || inForce.version < kind.firstVersion) && !findings?.errors.length;
  const startSaving = (): void => setSaving(true);
  const onClose = (): void => setSaving(false);
  useSaveKey(savable ? startSaving : undefined);
  // Saving may be asked for before the check has answered. An error then leads back to the editor.
  if (saving && !savable && !behind) setSaving(false);

  function discard(): void {
    draft.discard();
    toast("Discarded the draft. Undo in the editor brings it back.");
  }
  return (
    <div className="flex flex-1 gap-6 max-lg:flex-col lg:min-h-96">
      <div className="flex min-h-96 min-w-0 flex-1 flex-col gap-2">
        {writable && behind && (
          <Notice tone="unknown" role="alert">
            <Text>{inForce.saved_by?.name ?? ""}</Text> saved version {inForce.version} while you were
            editing. <TextButton onClick={startSaving}>See what changed</TextButton>
          </Notice>
        )}
        <div
          className={clsx(
            PANEL_CLASS,
            "flex flex-1 flex-col overflow-hidden has-[.cm-focused]:border-accent",
          )}
        >
          <div className="relative min-h-40 flex-1">
            <LazyYamlEditor
              label={kind.label}
              text={text}
              readOnly={!writable}
              findings={check.findings}
              describedBy={hintId}
              onChange={draft.edit}
              handle={editor}
            />
          </div>
          {writable && (
            <div role="status" aria-label="Check" className="max-h-36 overflow-y-auto border-t px-3 py-2">
              <FindingsBar check={check} text={text} onPick={(error) => editor.current?.goTo(error)} />
            </div>
          )}
        </div>
        <div className="flex items-center justify-end gap-2">
          <p id={hintId} className="mr-auto text-sm text-faint max-md:hidden">
            {writable
              ? "Ctrl+/ comments. Esc, then Tab, leaves the editor."
              : `${writers} can change ${kind.noun}.`}
          </p>
          {writable && unsaved && <Button onClick={discard}>Discard</Button>}
          {writable && (
            <Button variant="primary" disabled={!savable} aria-keyshortcuts="Control+S" onClick={startSaving}>
              {saveLabel} <KeyHint>Ctrl S</KeyHint>
            </Button>
          )}
        </div>
      </div>
      {aside(text, (line) => setWanted({ line }))}
      {saving && behind && <CatchUpDialog draft={draft} onClose={onClose} />}
      {saving &&
        !behind &&
        (findings ?? check.failure) &&
        saveDialog({ kind, draft, warnings: findings?.warnings ?? [], onClose })}
    </div>
  );
}
