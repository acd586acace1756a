import type { UseMutationResult } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import type { ApiError } from "@/components/api/api-error";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";

interface DeleteButtonProps<Reply, Request> {
  noun: "cohort" | "collection";
  name: string;
  deletion: UseMutationResult<Reply, ApiError, Request>;
  request: Request;
  /** The page to go to afterwards. */
  list: string;
  /** What is lost, and what stays. */
  children: ReactNode;
}

export function DeleteButton<Reply, Request>(props: DeleteButtonProps<Reply, Request>): ReactNode {
  const { noun, name, deletion, request, list, children } = props;
  const { can, href } = useConsole();
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  if (!can("trace.manage")) return null;

  function onSuccess(): void {
    toast(`Deleted ${name}`);
    router.replace(href(list));
  }

  function close(): void {
    deletion.reset();
    setAsking(false);
  }

  const label = `Delete the ${noun}`;
  return (
    <>
      <Button aria-label={`${label}…`} title={label} onClick={() => setAsking(true)}>
        <Trash2 />
      </Button>
      {asking && (
        <FormDialog
          danger
          title={<Text>{`${label} ${name}?`}</Text>}
          verb="Delete"
          request={deletion}
          onSubmit={() => deletion.mutate(request, { onSuccess })}
          onClose={close}
        >
          <p className="text-soft">{children}</p>
        </FormDialog>
      )}
    </>
  );
}
