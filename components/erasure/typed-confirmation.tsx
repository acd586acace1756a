import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";

const WORD = "erase";

/** The browser does not send its form until the word has been typed. */
export function TypedConfirmation(): ReactNode {
  return (
    <TextField
      label={`Type “${WORD}” to confirm`}
      hint="This cannot be undone."
      required
      pattern={` *[Ee]${WORD.slice(1)} *`}
      title={`The word “${WORD}”`}
      autoComplete="off"
      autoCapitalize="none"
    />
  );
}
