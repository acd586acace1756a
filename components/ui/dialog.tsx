"use client";

import clsx from "clsx";
import { setNonce } from "get-nonce";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "./button";
import { pageNonce } from "./page-nonce";

// Radix locks scrolling with a style element.
if (typeof document !== "undefined") setNonce(pageNonce());

interface ModalProps {
  onClose: () => void;
  wide?: boolean;
  /** A stray click must not throw away what was typed. */
  holdsInput?: boolean;
  children: ReactNode;
}

/** Never a button, so that a second press of the key that opened the dialog confirms nothing. */
function focusFirstField(event: Event): void {
  const frame = event.target;
  if (!(frame instanceof HTMLElement)) return;
  event.preventDefault();
  const find = (selector: string): HTMLElement | null => frame.querySelector(selector);
  (find("input:not([type=checkbox], [type=radio]), textarea") ?? find("form") ?? frame).focus();
}

/** The bare frame of a dialog. When it closes, focus goes back to where it was. */
export function Modal({ onClose, wide, holdsInput, children }: ModalProps): ReactNode {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-black/45" />
        <Radix.Content
          aria-describedby={undefined}
          onInteractOutside={(event) => {
            if (holdsInput) event.preventDefault();
          }}
          onOpenAutoFocus={focusFirstField}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
          }}
          className={clsx(
            "fixed inset-x-0 z-40 mx-auto flex flex-col overflow-hidden border bg-card shadow-2xl outline-none",
            "max-md:bottom-0 max-md:max-h-[92dvh] max-md:rounded-t-xl md:top-[10dvh] md:max-h-[80dvh] md:rounded-xl",
            wide ? "md:max-w-3xl" : "md:max-w-lg",
          )}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export const ModalTitle = Radix.Title;

interface DialogProps extends Omit<ModalProps, "holdsInput"> {
  title: ReactNode;
  /** Called by a `type="submit"` button and by Ctrl+Enter, unless that button is disabled. */
  onSubmit?: () => void;
  /** The buttons. They stay in view while the rest scrolls. */
  footer?: ReactNode;
  /** When this changes, focus leaves the buttons, so that pressing Enter twice does not pass two steps. */
  step?: string;
}

function submitOnCtrlEnter(event: KeyboardEvent<HTMLFormElement>): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!event.repeat) event.currentTarget.querySelector<HTMLButtonElement>("button[type=submit]")?.click();
}

/** Open for as long as it is rendered. Its content is a form. */
export function Dialog({ title, onSubmit, footer, step, children, ...modal }: DialogProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const focusedStep = useRef(step);
  useEffect(() => {
    if (step !== focusedStep.current) form.current?.focus();
    focusedStep.current = step;
  }, [step]);
  return (
    <Modal {...modal} holdsInput={onSubmit !== undefined}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- a shortcut for its own button */}
      <form
        ref={form}
        tabIndex={-1}
        className="flex min-h-0 flex-col outline-none"
        onKeyDown={submitOnCtrlEnter}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        <div className="flex items-start justify-between gap-3 px-5 pt-4 pb-2">
          <ModalTitle className="min-w-0 pt-0.5 text-lg font-semibold wrap-anywhere">{title}</ModalTitle>
          <Button
            variant="ghost"
            size="icon"
            aria-label="Close"
            className="-mr-2 max-md:-my-1"
            onClick={modal.onClose}
          >
            <X />
          </Button>
        </div>
        <div className="relative min-h-0 space-y-3 overflow-y-auto px-5 pt-1 pb-5">{children}</div>
        {footer && (
          <div className="flex flex-wrap items-center justify-end gap-2 border-t bg-page px-5 py-3">
            {footer}
          </div>
        )}
      </form>
    </Modal>
  );
}
