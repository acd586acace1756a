import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { useClock } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Tone } from "@/components/ui/tone";
import type { Bundle } from "@/lib/contracts/bundle";
import {
  assessRetry,
  type Circumstances,
  permitLives,
  type RetryAdvice,
} from "@/lib/domain/investigation/assess-retry";
import { stateKnowledge } from "@/lib/domain/investigation/state-knowledge";

const VERDICTS: Record<RetryAdvice["verdict"], { words: string; tone: Tone }> = {
  safe: { words: "A retry would be safe.", tone: "pass" },
  "on-trust": { words: "A retry is safe only if the agent is right.", tone: "unknown" },
  "not-yet": { words: "A retry is not safe yet.", tone: "unknown" },
  unsafe: { words: "Do not retry.", tone: "fail" },
  "not-needed": { words: "There is nothing to retry.", tone: "neutral" },
};

type Context = Pick<Circumstances, "incidents" | "twins" | "strayEffect">;

function Retry({ bundle, ...context }: { bundle: Bundle } & Context): ReactNode {
  const advice = (nowMs: number): RetryAdvice => assessRetry({ bundle, ...context, nowMs });
  const { words, tone } = VERDICTS[useClock((nowMs) => advice(nowMs).verdict)];
  const reason = useClock((nowMs) => advice(nowMs).reason);
  const live = useClock((nowMs) => permitLives(bundle.execution, nowMs));
  const until = bundle.execution.permit_expires_at;
  // Nothing is amiss with an action that completed, so its advice is not dressed as an alarm.
  const done = bundle.status === "completed";
  return (
    <Notice tone={done ? "neutral" : tone} role="status">
      <strong className="font-semibold">{words}</strong> <Text>{reason}</Text>
      {live && until && !done && (
        <>
          {" "}
          The permit expires <RelativeTime at={until} />.
        </>
      )}
    </Notice>
  );
}

function Sentences({ title, sentences }: { title: string; sentences: string[] }): ReactNode {
  return (
    <div className="space-y-1">
      <h3 className="text-sm font-medium text-faint">{title}</h3>
      <ul aria-label={title} className="list-disc space-y-1 pl-4 marker:text-edge">
        {sentences.map((sentence) => (
          <li key={sentence}>
            <Text>{sentence}</Text>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** `context` is null until the incidents and twins have all been read: without them, "safe" would be a guess. */
export function FindingsCard({ bundle, context }: { bundle: Bundle; context: Context | null }): ReactNode {
  const { known, unknown } = stateKnowledge(bundle);
  return (
    <Card title="Where it stands">
      {context ? (
        <Retry bundle={bundle} {...context} />
      ) : (
        <Notice tone="unknown">
          Whether a retry is safe cannot be said until its incidents and twins are read.
        </Notice>
      )}
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 pt-1 md:grid-cols-2">
        <Sentences title="Known" sentences={known} />
        {unknown.length > 0 && <Sentences title="Not known" sentences={unknown} />}
      </div>
    </Card>
  );
}
