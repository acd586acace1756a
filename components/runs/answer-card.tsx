import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { setUrlParams } from "@/components/shell/url-params";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { formatNumber } from "@/components/ui/wording";
import type { Run } from "@/lib/contracts/run";

/** At the latest answer the URL names none, so that the page follows the conversation. */
function AnswerSteps({ number, answers }: { number: number; answers: number }): ReactNode {
  const step = (label: string, to: number, icon: ReactNode): ReactNode => (
    <Button
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
      disabled={to === number || to < 1 || to > answers}
      onClick={() => setUrlParams({ answer: to === answers ? null : String(to), state: null })}
    >
      {icon}
    </Button>
  );
  return (
    <div className="-my-1 -mr-2 flex items-center text-sm text-soft tabular-nums">
      {step("First answer", 1, <ChevronFirst />)}
      {step("Earlier answer", number - 1, <ChevronLeft />)}
      <span role="status" className="px-1">
        {formatNumber(number)} of {formatNumber(answers)}
      </span>
      {step("Later answer", number + 1, <ChevronRight />)}
      {step("Latest answer", answers, <ChevronLast />)}
    </div>
  );
}

export function AnswerCard({ run: { answer, answers } }: { run: Run }): ReactNode {
  if (!answer) {
    return (
      <Card title="The agent’s answer">
        <p className="text-soft">
          None has been recorded. The agent may still be working, or may not send its answers to Obligo.
        </p>
      </Card>
    );
  }
  return (
    <Card
      title="The agent’s answer"
      aside={answers > 1 && <AnswerSteps number={answer.number} answers={answers} />}
    >
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-faint">
        <Tag tone="unknown">Its own words, unverified</Tag>
        <span>
          <Text className="font-medium text-soft">{answer.actor}</Text> · <RelativeTime at={answer.at} />
        </span>
      </p>
      {answer.text === null || answer.text.trim() === "" ? (
        <p className="text-soft">
          {answer.text === null ? "The answer has been erased." : "The answer is blank."}
        </p>
      ) : (
        <blockquote className="border-l-3 pl-3 text-lg">
          <FoldedText key={answer.number}>{answer.text}</FoldedText>
        </blockquote>
      )}
      <p className="text-sm text-faint">
        Obligo does not interpret these words. Compare them with the record.
      </p>
    </Card>
  );
}
