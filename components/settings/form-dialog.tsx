import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FormRefusal } from "@/components/ui/form";
import type { Refusal } from "@/lib/contracts/result";

interface FormDialogProps {
  title: ReactNode;
  /** What the button that sends it says. */
  verb: string;
  danger?: boolean;
  request: { isPending: boolean; error: Refusal | null };
  /** The fields that show their own errors. */
  fields?: string[];
  /** What the request gave. Once there, it takes the place of the form. */
  outcome?: ReactNode;
  /** What sending it binds. It stays in view above the buttons, and so does any refusal. */
  terms?: ReactNode;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that sends one request. It stays open meanwhile: the reply may hold a secret that is shown once. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, verb, danger, request, fields = [], terms, onSubmit, onClose, children } = props;
  const outcome = request.error?.code === "awaiting-approval" ? <p>{request.error.detail}</p> : props.outcome;
  if (outcome) {
    const done = (
      <Button type="submit" variant="primary">
        Done
      </Button>
    );
    return (
      <Dialog title={title} onSubmit={onClose} onClose={onClose} footer={done}>
        <div role="status" className="space-y-3">
          {outcome}
        </div>
      </Dialog>
    );
  }
  const refusal = <FormRefusal refusal={request.error} fields={fields} />;
  return (
    <Dialog
      title={title}
      onSubmit={onSubmit}
      onClose={() => {
        if (!request.isPending) onClose();
      }}
      footer={
        <>
          {terms && (
            <div className="w-full space-y-2">
              {terms}
              {refusal}
            </div>
          )}
          <Button disabled={request.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant={danger ? "danger" : "primary"} busy={request.isPending}>
            {verb}
          </Button>
        </>
      }
    >
      {children}
      {!terms && refusal}
    </Dialog>
  );
}
