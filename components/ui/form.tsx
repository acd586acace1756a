import clsx from "clsx";
import type { ReactNode } from "react";
import type { Refusal } from "@/lib/contracts/result";
import { RefusalNotice } from "./notice";

interface FormProps {
  onSubmit: () => void;
  className?: string;
  children: ReactNode;
}

/** It posts, so that a password never lands in the address if it is sent before the scripts have loaded. */
export function Form({ onSubmit, className, children }: FormProps): ReactNode {
  return (
    <form
      method="post"
      className={clsx("grid grid-cols-1 gap-3", className)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** Why a form was refused, unless the named fields already say all of it. */
export function FormRefusal({ refusal, fields }: { refusal: Refusal | null; fields: string[] }): ReactNode {
  const errors = refusal?.errors ?? [];
  const shown = errors.length > 0 && errors.every(({ path }) => fields.includes(path.replace(/[.[].*/, "")));
  return shown ? null : <RefusalNotice refusal={refusal} />;
}
