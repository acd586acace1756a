import clsx from "clsx";
import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { ChangedMark } from "@/components/obligations/changed-mark";
import { FoldedText } from "@/components/ui/folded-text";
import type { Standing } from "@/lib/contracts/simulation";
import type { ShownStep } from "./scenario";

/** A report's sentence ends with its warnings, so only an enormous one is folded. */
const ROOM = 3000;

const PARTS: { title: string; of: (standing: Standing) => string[]; wide?: boolean }[] = [
  { title: "May be said", of: (standing) => standing.may_say },
  { title: "May not be said", of: (standing) => standing.may_not_say },
  { title: "Next step", of: (standing) => [standing.next], wide: true },
];

function Sentences({ sentences, usual }: { sentences: string[]; usual?: string[] }): ReactNode {
  if (sentences.length === 0) return <p className="text-soft">Nothing.</p>;
  return (
    <ul className="space-y-1">
      {sentences.map((sentence, index) => (
        <li key={index}>
          <FoldedText room={ROOM}>{sentence}</FoldedText>{" "}
          {usual?.includes(sentence) === false && <ChangedMark />}
        </li>
      ))}
    </ul>
  );
}

/** What may and may not be said at a step, what to do next, and what only the simulation knows. */
export function Statements({ step }: { step: ShownStep }): ReactNode {
  return (
    <div className="grid gap-x-5 gap-y-2.5 @xl:grid-cols-2">
      {PARTS.map(({ title, of, wide }) => (
        <div key={title} className={clsx("min-w-0 space-y-0.5", wide && "col-span-full")}>
          <h3 className="font-semibold">{title}</h3>
          <Sentences sentences={of(step)} usual={step.baseline ? of(step.baseline) : undefined} />
        </div>
      ))}
      {step.unseen.length > 0 && (
        <div className="col-span-full space-y-0.5 rounded-md border border-dotted border-edge bg-well px-3 py-2">
          <h3 className="flex items-center gap-1.5 font-semibold">
            <EyeOff className="size-3.5" /> What Obligo cannot see
          </h3>
          <Sentences sentences={step.unseen} />
        </div>
      )}
    </div>
  );
}
