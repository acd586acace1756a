import type { ComponentProps, ReactNode } from "react";
import { TextField } from "./field";

/** Not `type="email"`, with which browsers refuse or rewrite addresses that are not ASCII. */
export function EmailField(field: Omit<ComponentProps<typeof TextField>, "label">): ReactNode {
  return (
    <TextField
      required
      label="Email"
      name="email"
      inputMode="email"
      autoCapitalize="none"
      spellCheck={false}
      {...field}
    />
  );
}
