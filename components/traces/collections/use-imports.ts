import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { filenameOf, uploadFile } from "@/components/api/upload-file";
import { formatBytes } from "@/components/datasets/describe-file";
import { useConsole } from "@/components/shell/use-console";
import type { TraceImport } from "@/lib/contracts/collection";
import type { Refusal } from "@/lib/contracts/result";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";

const FILE_BYTES = TRACE_LIMITS.fileMib * 2 ** 20;

export type FileResult =
  | { step: "imported"; imported: TraceImport; existed: boolean }
  | { step: "refused"; refusal: Refusal }
  /** The server may finish with a file that it has all of. */
  | { step: "cancelled"; sentWhole: boolean };

export interface Imports {
  /** In the order of the files. Those after a cancelled one have none. */
  results: FileResult[];
  /** Of the file whose turn it is; null when none is being sent. */
  sentBytes: number | null;
  start: (collection: string) => Promise<void>;
  cancel: () => void;
}

function tooLarge({ size }: File): FileResult {
  const detail = `It is ${formatBytes(size)}, over the limit of ${formatBytes(FILE_BYTES)}, so it was not sent. Split it into smaller files.`;
  return { step: "refused", refusal: { code: "too-large", detail } };
}

/** Sends files one after another, and stops if the component goes away. A refusal does not stop the rest. */
export function useImports(files: File[]): Imports {
  const account = useConsole().account.id;
  const client = useQueryClient();
  const [results, setResults] = useState<FileResult[]>([]);
  const [sentBytes, setSentBytes] = useState<number | null>(null);
  const sending = useRef<AbortController>(null);
  const cancel = (): void => sending.current?.abort();
  useEffect(() => cancel, []);

  async function send(file: File, name: string, signal: AbortSignal): Promise<FileResult> {
    if (file.size > FILE_BYTES) return tooLarge(file);
    let sentWhole = false;
    function onProgress(bytes: number): void {
      sentWhole = bytes >= file.size;
      setSentBytes(bytes);
    }
    const request = { account, params: { name }, query: { filename: filenameOf(file) }, file };
    const sent = await uploadFile("POST /collections/{name}/imports", request, { signal, onProgress });
    if (sent.ok) return { step: "imported", imported: sent.value, existed: sent.existed === true };
    return signal.aborted ? { step: "cancelled", sentWhole } : { step: "refused", refusal: sent.refusal };
  }

  async function start(collection: string): Promise<void> {
    const { signal } = (sending.current = new AbortController());
    setResults([]);
    for (const file of files) {
      if (signal.aborted) break;
      setSentBytes(0);
      const result = await send(file, collection, signal);
      setResults((before) => [...before, result]);
    }
    setSentBytes(null);
    await client.invalidateQueries();
  }

  return { results, sentBytes, start, cancel };
}
