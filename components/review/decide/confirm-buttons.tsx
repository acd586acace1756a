import type { ComponentProps, ReactNode } from "react";
import { Button, KeyHint } from "@/components/ui/button";

interface ConfirmButtonsProps extends ComponentProps<typeof Button> {
  onCancel: () => void;
  cancel?: string;
}

export function ConfirmButtons({
  onCancel,
  cancel = "Cancel",
  children,
  ...confirm
}: ConfirmButtonsProps): ReactNode {
  return (
    <>
      <Button onClick={onCancel}>{cancel}</Button>
      <Button type="submit" variant="primary" aria-keyshortcuts="Control+Enter" {...confirm}>
        {children} <KeyHint>Ctrl ↵</KeyHint>
      </Button>
    </>
  );
}
