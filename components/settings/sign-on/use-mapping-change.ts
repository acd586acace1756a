import { type ComponentProps, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { toast } from "@/components/ui/toast";
import type { MappedGroup, Mapping, SavedMapping } from "@/lib/contracts/sign-on";
import type { FormDialog } from "../form-dialog";

interface RowChange {
  /** Undefined for a new row. */
  edited: MappedGroup | undefined;
  /** Null to remove it. */
  row: MappedGroup | null;
  onClose: () => void;
}

interface MappingChange {
  /** As it was when the dialog opened, so that a colleague's save meanwhile is a conflict. */
  opened: Mapping;
  mapping: Mapping;
  dialog: Pick<ComponentProps<typeof FormDialog>, "request" | "fields" | "onSubmit" | "onClose">;
  errorOf: (field: keyof MappedGroup) => string | undefined;
}

/** Saves the whole mapping, with one row changed. */
export function useMappingChange(saved: SavedMapping, { edited, row, onClose }: RowChange): MappingChange {
  const account = useConsole().account.id;
  const request = useApiMutation("PUT /sign-on/mapping");
  const [{ mapping: opened, version }] = useState(saved);
  // The row goes last, which is where a repeated name is reported. The server sorts them.
  const others = opened.filter((each) => each.provider_group !== edited?.provider_group);
  const mapping = row ? [...others, row] : others;
  const path = `mapping[${others.length}]`;
  const inRow = request.error?.errors.every((error) => error.path.startsWith(path));

  function onSuccess(): void {
    toast("Saved the mapping.");
    onClose();
  }
  const onSubmit = (): void =>
    request.mutate({ account, query: { base_version: version }, body: { mapping } }, { onSuccess });
  return {
    opened,
    mapping,
    dialog: { request, fields: inRow ? ["mapping"] : [], onSubmit, onClose },
    errorOf: (field) => fieldError(request.error, `${path}.${field}`),
  };
}
