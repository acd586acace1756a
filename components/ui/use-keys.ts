import { useEffect, useEffectEvent } from "react";

const TYPING = "input:not([type=checkbox]), textarea, select, [contenteditable=true]";
const OVERLAY = "[role=dialog], [role=menu]";

/**
 * Single-key shortcuts, by lower-case key. They are off while typing, while a dialog or menu is open,
 * and unless the focused element matches the selector `on`.
 */
export function useKeys(
  handlers: Record<string, ((event: KeyboardEvent) => void) | undefined>,
  on = "*",
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && (event.target.closest(TYPING) || !event.target.matches(on)))
      return;
    const handler = handlers[event.key.toLowerCase()];
    if (!handler || document.querySelector(OVERLAY)) return;
    event.preventDefault();
    handler(event);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
