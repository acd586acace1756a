import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { FormRefusal } from "@/components/ui/form";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Dataset, StoredFile } from "@/lib/contracts/dataset";
import type { TableSettings } from "@/lib/contracts/table";
import {
  CoverageFields,
  type Declared,
  DECLARED_FIELDS,
  StaleWarning,
  toPublication,
} from "../coverage-fields";
import { nameError, suggestName } from "../names";
import { FilePreview } from "../preview/file-preview";
import { previewQuery } from "../preview/preview-query";
import { readSettings, writeSettings } from "../preview/reading-settings";
import { useKeptSettings } from "../preview/use-kept-settings";
import { useDatasets } from "../use-datasets";

interface PublishStepsProps {
  filename: string;
  stored: StoredFile;
  into: Dataset | undefined;
  onClose: () => void;
}

/** From an uploaded file to a dataset's version: first how it reads, then what is declared of it. */
export function PublishSteps({ filename, stored, into, onClose }: PublishStepsProps): ReactNode {
  const { account, href } = useConsole();
  const router = useRouter();
  const client = useQueryClient();
  const datasets = useDatasets();
  const publish = useApiMutation("PUT /datasets/{name}");
  const [name, setName] = useState(into?.name ?? suggestName(filename.replace(/\.\w+$/, "")));
  const [chosen, setChosen] = useState<TableSettings | null>(null);
  const [previewing, setPreviewing] = useState(true);
  const [declared, setDeclared] = useState<Declared>({
    status: "complete",
    seen: "",
    expected: "",
    takenAt: "",
  });

  const replaced = into ?? datasets.data?.find((dataset) => dataset.name === name);
  const kept = useKeptSettings(replaced);
  const settings = chosen ?? kept;
  const { digest } = stored;

  function goOn(): void {
    const read =
      client.getQueryData<StoredFile>(previewQuery(account.id, digest, settings).queryKey) ?? stored;
    setDeclared({ ...declared, seen: String(read.preview.reading.rows) });
    setPreviewing(false);
  }
  function submit(): void {
    const onSuccess = (): void => {
      toast(`Published ${filename} as ${name}.`);
      router.push(href(`/reports/datasets/${name}`, writeSettings(chosen ?? {})));
      onClose();
    };
    const body = {
      digest,
      settings: chosen ? readSettings(writeSettings(chosen)) : undefined,
      ...toPublication(declared),
    };
    publish.mutate({ account: account.id, params: { name }, body }, { onSuccess });
  }

  if (previewing) {
    const footer = (
      <>
        <p className="mr-auto text-sm text-faint">Nothing has changed yet.</p>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary">
          Continue
        </Button>
      </>
    );
    return (
      <Dialog wide step="preview" title={`How ${filename} was read`} onSubmit={goOn} {...{ footer, onClose }}>
        <FilePreview digest={digest} settings={settings} onSettle={setChosen} />
      </Dialog>
    );
  }
  // Until the names are known, nobody could be warned that one is taken.
  const ready = nameError(name) === undefined && (into ?? datasets.data) !== undefined;
  const footer = (
    <>
      <Button onClick={() => setPreviewing(true)}>Back</Button>
      <Button type="submit" variant="primary" disabled={!ready} busy={publish.isPending}>
        Publish
      </Button>
    </>
  );
  return (
    <Dialog step="publish" title={`Publish ${filename}`} onSubmit={submit} {...{ footer, onClose }}>
      {!into && (
        <TextField
          label="Dataset name"
          hint="Definitions read it by this name, which stays the same from one file to the next."
          error={nameError(name)}
          spellCheck={false}
          autoCapitalize="none"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      )}
      {replaced?.file?.digest === digest ? (
        <Notice role="status">This very file is already the current version of {name}.</Notice>
      ) : (
        replaced && (
          <StaleWarning dataset={replaced}>{`This replaces the current version of ${name}.`}</StaleWarning>
        )
      )}
      <CoverageFields withFile declared={declared} refusal={publish.error} onChange={setDeclared} />
      <FormRefusal refusal={publish.error} fields={DECLARED_FIELDS} />
      {!into && <RefusalNotice refusal={datasets.error} />}
    </Dialog>
  );
}
