import { FlaskConical } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { Reading } from "@/components/datasets/preview/file-preview";
import { MeasureCard } from "@/components/reports/figure/measure-card";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { Empty } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Trial } from "@/lib/contracts/definition";
import type { FieldError } from "@/lib/contracts/problem";
import { counted } from "@/lib/domain/text/phrases";
import { WordsCard } from "../definition-words";
import { describePlace } from "./describe-place";
import type { Editor } from "./use-editor";

function Errors({ errors, byLine }: { errors: FieldError[]; byLine: boolean }): ReactNode {
  const placeOf = ({ path, line }: FieldError): string =>
    byLine && line ? [`Line ${line}`, path].filter(Boolean).join(", ") : describePlace(path);
  return (
    <Notice tone="fail" role="alert">
      <p className="font-semibold">{counted(errors.length, "thing")} to mend</p>
      <ul className="mt-1 space-y-1">
        {errors.map((error, index) => (
          <li key={index}>
            {placeOf(error) && <Text className="font-medium">{`${placeOf(error)}: `}</Text>}
            <Text>{error.message}</Text>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Its charts are not drawn again with every key that is pressed in the form. */
const Figures = memo(function Figures({ trial: { result, words } }: { trial: Trial }): ReactNode {
  return (
    <>
      {result?.measures.map((measure) => (
        <MeasureCard key={measure.id} measure={measure} tables={result.tables} />
      ))}
      <WordsCard words={words} />
    </>
  );
});

/** What the definition gives on the current data, or why it gives nothing. */
export function VerdictPane({ editor, inYaml }: { editor: Editor; inYaml: boolean }): ReactNode {
  const { verdict, written, busy } = editor;
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (verdict) pane.current?.firstElementChild?.scrollIntoView({ block: "start" });
  }, [verdict]);

  const outdated = verdict !== null && verdict.text !== written.text;
  return (
    <section ref={pane} aria-label="Trial" className="space-y-3">
      <div className="scroll-mt-4">
        {busy === "try" ? (
          <Reading>Trying it on the current data…</Reading>
        ) : (
          <p role="status" className={outdated ? "font-medium text-unknown" : "text-soft"}>
            {outdated && "This is from before your last change. Try it again."}
            {!outdated && verdict?.trial && "Tried on the current data. Nothing was stored or released."}
          </p>
        )}
      </div>
      {!verdict && (
        <Empty icon={FlaskConical} title="See it before you save it">
          “Try it” works out the figures from the current data, with their limits, and says the definition in
          words.
        </Empty>
      )}
      {verdict?.errors.length ? (
        <Errors errors={verdict.errors} byLine={inYaml} />
      ) : (
        <RefusalNotice refusal={verdict?.refusal} />
      )}
      {verdict?.trial && <Figures trial={verdict.trial} />}
    </section>
  );
}
