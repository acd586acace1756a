import { type ReactNode, useState } from "react";
import { formatBytes } from "@/components/datasets/describe-file";
import { nameError, suggestName } from "@/components/datasets/names";
import { PageLink } from "@/components/datasets/page-link";
import { UploadProgress } from "@/components/datasets/upload/upload-progress";
import { Button, buttonClass } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Text } from "@/components/ui/text";
import { formatNumber } from "@/components/ui/wording";
import { counted } from "@/lib/domain/text/phrases";
import { MakeCohortLink } from "../cohorts/make-cohort-link";
import { CollectionField } from "./collection-field";
import { FileResults } from "./file-results";
import { useImports } from "./use-imports";

interface ImportDialogProps {
  files: [File, ...File[]];
  /** The collection whose page this is. */
  into: string | undefined;
  onClose: () => void;
}

/** Asks where the files go, sends them, and says what came of each. */
export function ImportDialog({ files, into, onClose }: ImportDialogProps): ReactNode {
  const [name, setName] = useState(into ?? suggestName(files[0].name.replace(/\.\w+$/, "")));
  const [error, setError] = useState<string>();
  const { results, sentBytes, start, cancel } = useImports(files);
  const current = files[results.length];

  function begin(): void {
    const wrong = nameError(name);
    setError(wrong);
    if (!wrong) void start(name);
  }

  if (current && sentBytes !== null) {
    return (
      // With `onSubmit`, a stray click outside does not cancel it.
      <Dialog
        step="sending"
        title={`Importing into ${name}`}
        onSubmit={() => undefined}
        onClose={cancel}
        footer={<Button onClick={cancel}>Cancel</Button>}
      >
        <p>
          File {formatNumber(results.length + 1)} of {formatNumber(files.length)}:{" "}
          <Text className="font-medium">{current.name}</Text>
        </p>
        <UploadProgress sentBytes={sentBytes} bytes={current.size} />
        <FileResults files={files.slice(0, results.length)} results={results} />
      </Dialog>
    );
  }

  if (results.length > 0) {
    const kept = results.filter(({ step }) => step === "imported").length;
    const unfinished = results.some(
      (result) =>
        result.step === "cancelled" || (result.step === "refused" && result.refusal.code === "unavailable"),
    );
    const footer = (
      <>
        <Button onClick={onClose}>Close</Button>
        {unfinished && <Button onClick={begin}>Try again</Button>}
        {kept > 0 && name !== into && (
          <PageLink to={`/traces/collections/${name}`} className={buttonClass()}>
            Open the collection
          </PageLink>
        )}
        {kept > 0 && <MakeCohortLink from={{ collection: name }} />}
      </>
    );
    const title = `${formatNumber(kept)} of ${counted(files.length, "file")} in ${name}`;
    return (
      <Dialog step="done" title={kept > 0 ? title : "Nothing was imported"} {...{ footer, onClose }}>
        <FileResults files={files} results={results} />
      </Dialog>
    );
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary">
        Import
      </Button>
    </>
  );
  return (
    <Dialog step="naming" title="Import traces" onSubmit={begin} {...{ footer, onClose }}>
      <p className="text-soft">
        <Text className="font-medium text-ink">{files[0].name}</Text>
        {files.length > 1 && ` and ${counted(files.length - 1, "more file")}`},{" "}
        {formatBytes(files.reduce((sum, { size }) => sum + size, 0))}
      </p>
      <CollectionField name={name} error={error} onChange={setName} />
    </Dialog>
  );
}
