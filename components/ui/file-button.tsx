import { FileUp, Upload } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "./button";
import { Text } from "./text";
import { type OnFile, useFileDrop } from "./use-file-drop";

interface FileButtonProps extends ComponentProps<typeof Button> {
  accept?: string;
  multiple?: boolean;
  /** What the page says while a file is held over it. */
  invitation: string;
  /** Undefined while no file can be taken. */
  onFile: OnFile | undefined;
}

/** Takes a file that is picked with it, or dropped anywhere on its page. */
export function FileButton({
  accept,
  multiple,
  invitation,
  onFile,
  children,
  ...button
}: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useFileDrop(onFile, multiple);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()}>
        {!button.busy && <Upload />} {children}
      </Button>
      <input
        hidden
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        aria-label="File to upload"
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onFile?.(file, ...others);
          // Or the same file, once mended, could not be picked again.
          target.value = "";
        }}
      />
      {dragging && (
        <div className="pointer-events-none fixed inset-3 z-30 grid place-content-center justify-items-center gap-2 rounded-xl border-2 border-dashed border-accent bg-accent-wash/95 p-6 text-lg font-semibold text-accent">
          <FileUp className="size-8" />
          <Text>{invitation}</Text>
        </div>
      )}
    </>
  );
}
