import { useEffect, useEffectEvent, useState } from "react";
import { toast } from "./toast";

const EVENTS = ["dragover", "dragleave", "drop"] as const;

/** It is given others only where several files were asked for. */
export type OnFile = (file: File, ...others: File[]) => void;

/** Takes a file that is dropped anywhere on the page, and says whether one is being held over it. */
export function useFileDrop(onFile: OnFile | undefined, multiple = false): boolean {
  const [dragging, setDragging] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser would leave the console to show the file.
    event.preventDefault();
    setDragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    const [file, ...others] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    if (others.length > 0 && !multiple) toast("Drop one file at a time.", "fail");
    else onFile?.(file, ...others);
  });

  useEffect(() => {
    const listener = (event: DragEvent): void => onDrag(event);
    for (const type of EVENTS) addEventListener(type, listener);
    return () => EVENTS.forEach((type) => removeEventListener(type, listener));
  }, []);

  return dragging && onFile !== undefined;
}
