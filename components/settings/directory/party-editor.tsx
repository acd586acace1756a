import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { z } from "zod";
import { api } from "@/components/api/api";
import { valueOrThrow } from "@/components/api/api-error";
import { useRefresh } from "@/components/api/use-api";
import { apiQuery } from "@/components/api/use-api";
import { suggestName } from "@/components/datasets/names";
import { setUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { RefusalNotice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import type { Organisation } from "@/lib/contracts/directory";
import { Slug } from "@/lib/contracts/fields";
import { refuse } from "@/lib/contracts/result";
import { validate } from "@/lib/domain/json/validate";
import { listed } from "@/lib/domain/text/phrases";
import { useDraft } from "../editor/use-draft";
import { Unsaved } from "../section";
import { PartyConflict } from "./party-conflict";
import { PartyDelegates } from "./party-delegates";
import { BLANK_PARTY, formOf, type PartyForm, partyFrom, readForm, writeForm } from "./party-form";
import { partyDraftId } from "./party-draft-id";
import { PartyIndependence } from "./party-independence";
import { PartyNames } from "./party-names";
import { Warnings } from "./party-part";
import { PartySection } from "./party-section";
import { losingCommit } from "./party-warnings";

/** The id goes in the path, where the server's refusal could not tell it from the name. */
const Identified = z.object({ id: Slug });

const MARKED = refuse("invalid-request", "Not saved. Mend the field that is marked above.").refusal;

export function PartyEditor({ saved }: { saved?: Organisation }): ReactNode {
  const account = useConsole().account.id;
  const client = useQueryClient();
  const draft = useDraft(partyDraftId(saved?.id), {
    version: saved?.version ?? 0,
    source: writeForm(saved ? formOf(saved) : BLANK_PARTY),
    saved_at: null,
    saved_by: null,
  });
  const form = readForm(draft.text);
  const id = saved?.id ?? form.id ?? suggestName(form.name);

  const save = useMutation({
    async mutationFn() {
      const params = valueOrThrow(validate(Identified, { id }));
      const query = { base_version: draft.baseVersion };
      return valueOrThrow(await api("PUT /parties/{id}", { account, params, query, body: partyFrom(form) }));
    },
    onSuccess(party) {
      client.setQueryData(
        apiQuery("GET /parties/{id}", { account, params: { id: party.id } }).queryKey,
        party,
      );
      draft.discard();
      setUrlParams({ party: party.id, new: null });
      toast(`Saved ${party.name}.`);
    },
    onSettled: useRefresh(),
  });

  function replace(next: PartyForm): void {
    // An error names its row by number, which an edit can shift.
    save.reset();
    draft.edit(writeForm(next));
  }
  const part = {
    form,
    refusal: save.error,
    onChange: (changes: Partial<PartyForm>) => replace({ ...form, ...changes }),
  };
  const losing = saved && !draft.behind ? losingCommit(saved, partyFrom(form)) : [];
  return (
    <PartySection party={saved} actions={draft.unsaved && <Unsaved />}>
      <Form onSubmit={save.mutate}>
        <fieldset disabled={save.isPending} className="min-w-0 space-y-3">
          <PartyNames {...part} id={id} isNew={!saved} />
          <PartyDelegates {...part} />
          <PartyIndependence {...part} id={id} />
        </fieldset>
        <div className="sticky -bottom-4 -mb-4 space-y-2 bg-page py-3 md:-bottom-5 md:-mb-5">
          <div className="max-h-[40dvh] space-y-2 overflow-y-auto empty:hidden">
            {draft.behind ? (
              <PartyConflict draft={draft} onSettled={save.reset} />
            ) : (
              <RefusalNotice refusal={save.error?.errors.length ? MARKED : save.error} />
            )}
            {losing.length > 0 && (
              <Warnings
                warnings={[
                  `Saving takes “commit” from ${listed(losing)}. That voids their confirmations of statements that are still held, even if the right is given back.`,
                ]}
              />
            )}
          </div>
          <div className="flex items-center justify-end gap-2">
            <p className="mr-auto text-sm text-faint">Saving assesses held statements again.</p>
            {draft.unsaved && (
              <Button onClick={() => replace(readForm(draft.inForce.source))}>Discard</Button>
            )}
            <Button
              type="submit"
              variant="primary"
              disabled={!draft.unsaved || draft.behind}
              busy={save.isPending}
            >
              Save party
            </Button>
          </div>
        </div>
      </Form>
    </PartySection>
  );
}
