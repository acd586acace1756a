import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useApiMutation } from "@/components/api/use-api";
import { nameError, suggestName } from "@/components/datasets/names";
import { useConsole } from "@/components/shell/use-console";
import { toast } from "@/components/ui/toast";
import type { Definition, Trial } from "@/lib/contracts/definition";
import { invalid, type Refusal, type Result } from "@/lib/contracts/result";
import type { Offered } from "../draft/columns";
import { toDocument } from "../draft/draft";
import { useRun } from "../use-run";
import { toVerdict, type Verdict, type Written } from "./verdict";
import type { Working } from "./work-store";

export type Task = "try" | "save" | "run" | "switch";

export interface Editor {
  written: Written;
  verdict: Verdict | null;
  busy: Task | null;
  /** It has been saved, and the next page is on its way. */
  saved: boolean;
  perform: (task: Task) => void;
  forgetVerdict: () => void;
}

function newNameError(name: string): string | undefined {
  return name === "new" ? "This is the address of the form. Choose another name." : nameError(name);
}

export function useEditor({ work, change, discard }: Working, offered: Offered): Editor {
  const {
    account: { id: account },
    href,
  } = useConsole();
  const router = useRouter();
  const put = useApiMutation("PUT /definitions/{name}");
  const run = useRun();
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const [busy, setBusy] = useState<Task | null>(null);

  const name = work.name ?? suggestName(work.draft.title);
  const document = toDocument(work.draft, offered);
  const text = work.yaml ?? JSON.stringify(document);
  const written = { text, fields: { ...document, name } };
  const asYaml = async (): Promise<string> =>
    work.yaml ?? (await import("../draft/write-yaml")).writeYaml(document, work.source);

  async function tryIt(): Promise<Result<Trial>> {
    const said = await api("POST /definitions/trials", { account, document: text });
    setVerdict(toVerdict(written, said));
    return said;
  }

  /** Only the server reads YAML, so edited YAML must be valid before the form can show it. */
  async function switchView(): Promise<void> {
    if (work.yaml === null) {
      const yaml = await asYaml();
      change((now) => ({ ...now, source: yaml, yaml }));
    } else if (work.yaml === work.source) {
      change((now) => ({ ...now, yaml: null }));
    } else {
      const said = await tryIt();
      if (said.ok)
        change((now) => ({
          ...now,
          draft: said.value.document,
          source: text,
          yaml: now.yaml === text ? null : now.yaml,
        }));
      else toast("The form can show it once the YAML is valid.", "fail");
    }
  }

  async function save(then: (saved: Definition) => void): Promise<void> {
    const refused = (refusal: Refusal): void => setVerdict(toVerdict(written, { ok: false, refusal }));
    const misnamed = (message: string): void => refused(invalid({ path: "name", message }).refusal);
    const fresh = work.baseVersion === 0;
    const message = fresh ? newNameError(name) : undefined;
    if (message !== undefined) {
      misnamed(message);
      return;
    }

    const request = {
      account,
      params: { name },
      query: { base_version: work.baseVersion },
      document: await asYaml(),
    };
    await put
      .mutateAsync(request, {
        onSuccess(saved) {
          discard();
          then(saved);
        },
        onError: (error) =>
          fresh && error.code === "conflict" ? misnamed("Another definition has this name.") : refused(error),
      })
      .catch(() => undefined);
  }

  const show = (): void => router.push(href(`/reports/definitions/${name}`));
  const TASKS: Record<Task, () => Promise<unknown>> = {
    try: tryIt,
    switch: switchView,
    save: () =>
      save(({ version }) => {
        toast(`Saved as version ${version}.`);
        show();
      }),
    run: () =>
      save((saved) => {
        const onRefused = ({ detail }: Refusal): void => {
          toast(`Saved, but not run. ${detail}`, "fail");
          show();
        };
        run.start(saved, { onRefused });
      }),
  };

  function perform(task: Task): void {
    setBusy(task);
    TASKS[task]()
      .catch(() => toast("Part of this page did not load. Check your connection and try again.", "fail"))
      .finally(() => setBusy(null));
  }
  return { written, verdict, busy, perform, forgetVerdict: () => setVerdict(null), saved: put.isSuccess };
}
