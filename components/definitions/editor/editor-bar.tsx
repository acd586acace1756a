import { FlaskConical } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { FormDialog } from "@/components/settings/form-dialog";
import { Button } from "@/components/ui/button";
import type { Editor, Task } from "./use-editor";
import type { Working } from "./work-store";

interface EditorBarProps {
  editor: Editor;
  working: Working;
  /** False while a file is being read. */
  ready: boolean;
}

export function EditorBar({ editor, working, ready }: EditorBarProps): ReactNode {
  const [discarding, setDiscarding] = useState(false);
  const button = (task: Task): ComponentProps<typeof Button> => ({
    busy: editor.busy === task,
    disabled: !ready || editor.busy !== null,
    onClick: () => editor.perform(task),
  });
  function discard(): void {
    working.discard();
    editor.forgetVerdict();
    setDiscarding(false);
  }
  return (
    <div className="flex shrink-0 flex-wrap items-center justify-end gap-2 border-t bg-card px-4 py-3 md:px-6">
      <p className="mr-auto text-soft max-sm:w-full max-sm:text-sm">
        {working.unsaved && <span className="font-medium text-ink">Not saved yet. </span>}
        {working.work.baseVersion > 0 && "Saving a change makes this definition’s earlier reports stale."}
      </p>
      {working.unsaved && (
        <Button variant="ghost" className="max-sm:px-1" onClick={() => setDiscarding(true)}>
          Discard
        </Button>
      )}
      <Button {...button("try")}>
        <FlaskConical className="max-sm:hidden" /> Try it
      </Button>
      <Button {...button("save")}>Save</Button>
      <Button variant="primary" {...button("run")}>
        Save and run
      </Button>
      {discarding && (
        <FormDialog
          danger
          title="Discard your changes?"
          verb="Discard my changes"
          request={{ isPending: false, error: null }}
          onSubmit={discard}
          onClose={() => setDiscarding(false)}
        >
          <p>They have not been saved, and cannot be brought back.</p>
        </FormDialog>
      )}
    </div>
  );
}
