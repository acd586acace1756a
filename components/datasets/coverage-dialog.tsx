import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Dataset } from "@/lib/contracts/dataset";
import {
  CoverageFields,
  type Declared,
  DECLARED_FIELDS,
  StaleWarning,
  toPublication,
} from "./coverage-fields";

export function CoverageDialog({ dataset, onClose }: { dataset: Dataset; onClose: () => void }): ReactNode {
  const { account } = useConsole();
  const { name, coverage, file } = dataset;
  const publish = useApiMutation("PUT /datasets/{name}");
  const [declared, setDeclared] = useState<Declared>({
    status: coverage.status,
    seen: String(coverage.seen ?? file?.rows ?? ""),
    expected: String(coverage.expected ?? ""),
    takenAt: "",
  });

  function submit(): void {
    const onSuccess = (): void => {
      toast(`Declared ${name} ${declared.status}.`);
      onClose();
    };
    publish.mutate({ account: account.id, params: { name }, body: toPublication(declared) }, { onSuccess });
  }
  return (
    <FormDialog
      title={`Declare the coverage of ${name}`}
      verb="Declare"
      request={publish}
      fields={DECLARED_FIELDS}
      onSubmit={submit}
      onClose={onClose}
    >
      <CoverageFields declared={declared} refusal={publish.error} onChange={setDeclared} />
      {declared.status === "unavailable" ? (
        <Notice tone="unknown">Reports that have read it will say that it cannot be vouched for.</Notice>
      ) : (
        <StaleWarning dataset={dataset}>The file stays, and this declaration replaces the last.</StaleWarning>
      )}
    </FormDialog>
  );
}
