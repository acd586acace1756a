import { type ReactNode, useState } from "react";
import { useApi, useApiMutation } from "@/components/api/use-api";
import { FormDialog } from "@/components/settings/form-dialog";
import { SelectField, TextAreaField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { exactSpan } from "@/components/ui/wording";
import { durationMs } from "@/lib/contracts/duration";
import type { Report } from "@/lib/contracts/report";
import type { ReportResult } from "@/lib/contracts/report-result";
import { describeAudience } from "@/lib/domain/report/audience";
import { FigureLines } from "../figure/figure-lines";
import { audienceOf, AudiencePicker, type Chosen, lastAudience } from "./audience-picker";

const DEADLINES = ["1h", "4h", "24h", "3d", "7d", "30d"];
const NOBODY: Chosen = { people: [], groups: [] };

interface ReleaseDialogProps {
  report: Report;
  result: ReportResult;
  limited: boolean;
  onClose: () => void;
}

export function ReleaseDialog({ report, result, limited, onClose }: ReleaseDialogProps): ReactNode {
  const { id, account, definition, viewer, next } = report;
  const choices = useApi(
    "GET /reports/audiences",
    { account, query: { definition: definition.name } },
    { gcTime: 0 },
  );
  const release = useApiMutation("POST /reports/{id}/release");
  const [picked, setPicked] = useState<Chosen>();
  const [deliver_within, setWithin] = useState("24h");
  const [note, setNote] = useState("");
  // The prefill is taken once, so that a colleague's release cannot change whom this one goes to.
  if (!picked && choices.data) setPicked(lastAudience(choices.data));
  const audience = picked ?? NOBODY;
  const named = choices.data && describeAudience(audienceOf(audience, choices.data));

  function submit(): void {
    const body = {
      result: result.receipt.result,
      limited,
      audience,
      deliver_within,
      note: note.trim() || undefined,
    };
    const onSuccess = (): void => {
      toast("Released. It is delivered once its audience opens it.");
      onClose();
    };
    release.mutate({ params: { id }, body }, { onSuccess });
  }

  const terms = (
    <p className="text-soft">
      This releases exactly the result{" "}
      <Text mono className="text-ink">
        {result.receipt.result}
      </Text>{" "}
      to <Text className="font-semibold text-ink">{named || "the audience that you choose"}</Text>, once. It
      cannot be taken back.
    </p>
  );
  return (
    <FormDialog
      title={limited ? "Release it as limited?" : "Release this report?"}
      verb={limited ? "Release as limited" : "Release"}
      request={release}
      terms={terms}
      onSubmit={submit}
      onClose={onClose}
    >
      {!viewer?.may_release && release.isIdle && (
        <Notice tone="fail" role="alert">
          It has changed, and can no longer be released. <Text>{next.message}</Text>
        </Notice>
      )}
      {limited && (
        <Notice tone="unknown">
          Not every figure is complete. These limits go with it on every page and export, and nobody can take
          them off.
        </Notice>
      )}
      <FigureLines figures={result.measures} />
      <Loaded query={choices} what="the people and groups">
        {(loaded) => (
          <>
            <AudiencePicker choices={loaded} chosen={audience} onChange={setPicked} />
            <SelectField
              label="Deliver within"
              hint="If it has reached nobody by then, it goes to the operator’s desk."
              value={deliver_within}
              onChange={({ target }) => setWithin(target.value)}
            >
              {DEADLINES.map((each) => (
                <option key={each} value={each}>
                  {exactSpan(durationMs(each))}
                </option>
              ))}
            </SelectField>
            <TextAreaField
              rows={2}
              label="Note to the audience (optional)"
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
