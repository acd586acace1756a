import { useEffect, useEffectEvent } from "react";

const TYPING = "input:not([type=checkbox]), textarea, select, [contenteditable=true]";
const OVERLAY = "[role=dialog], [role=menu]";

/** Single-key shortcuts, by lower-case key. They are off while typing, and while a dialog or menu is open. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    const handler = handlers[event.key.toLowerCase()];
    if (!handler || document.querySelector(OVERLAY)) return;
    event.preventDefault();
    handler();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
