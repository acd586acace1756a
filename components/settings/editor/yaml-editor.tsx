import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { type Diagnostic, lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from "react";
import { pageNonce } from "@/components/ui/page-nonce";
import type { FieldError } from "@/lib/contracts/problem";
import { describeFieldError } from "@/lib/contracts/result";
import { EDITOR_LOOK } from "./editor-look";
import type { Findings } from "./use-check";

type Place = Pick<FieldError, "line" | "column">;

export interface EditorHandle {
  goTo: (place: Place) => void;
}

interface YamlEditorProps {
  label: string;
  text: string;
  readOnly: boolean;
  findings: Pick<Findings, "text" | "errors"> | undefined;
  describedBy: string;
  onChange: (text: string) => void;
  handle: Ref<EditorHandle>;
}

/** From the error's column to the end of its line, or the whole line if nothing follows the column. */
function rangeOf(doc: Text, { line = 1, column = 1 }: Place): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: from + column - 1 < to ? from + column - 1 : from, to };
}

function toDiagnostic(doc: Text, error: FieldError): Diagnostic {
  return { ...rangeOf(doc, error), severity: "error", message: describeFieldError(error) };
}

/** Left to itself, Chromium writes inline styles when it types over coloured text, which the CSP reports. */
function typeOverSelection({ inputType, data }: InputEvent, editor: EditorView): boolean {
  if (inputType !== "insertText" || data === null || editor.state.selection.main.empty) return false;
  editor.dispatch(editor.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

function editing(): Extension {
  const keys = [...defaultKeymap, ...historyKeymap, indentWithTab, { key: "F8", run: nextDiagnostic }];
  return [
    history(),
    highlightActiveLineGutter(),
    keymap.of(keys),
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
  ];
}

export function YamlEditor({
  label,
  text,
  readOnly,
  findings,
  describedBy,
  onChange,
  handle,
}: YamlEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const currentText = useEffectEvent(() => text);
  const changed = useEffectEvent((typed: string) => {
    if (typed !== text) onChange(typed);
  });

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: currentText(),
      extensions: [
        EditorView.cspNonce.of(pageNonce()),
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": describedBy,
          tabindex: "0",
        }),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) changed(state.doc.toString());
        }),
        readOnly ? [EditorState.readOnly.of(true), EditorView.editable.of(false)] : editing(),
        [lintGutter(), lineNumbers(), highlightSpecialChars(), yaml(), EDITOR_LOOK],
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, readOnly, describedBy]);

  useEffect(() => {
    const doc = view.current?.state.doc;
    if (doc && doc.toString() !== text)
      view.current?.dispatch({
        changes: { from: 0, to: doc.length, insert: text },
        annotations: isolateHistory.of("full"),
      });
  }, [text]);

  // Until the next findings come, CodeMirror moves the last marks along with the text.
  useEffect(() => {
    const editor = view.current;
    if (!editor || findings?.text !== text) return;
    const marks = findings.errors.map((error) => toDiagnostic(editor.state.doc, error));
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [findings, text]);

  useImperativeHandle(handle, () => ({
    goTo(place) {
      const editor = view.current;
      if (!editor) return;
      const anchor = rangeOf(editor.state.doc, place).from;
      editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      editor.focus();
    },
  }));

  // Phones zoom in on editable text below 16 px.
  return <div ref={parent} className="absolute inset-0 font-mono pointer-coarse:text-[1rem]" />;
}
