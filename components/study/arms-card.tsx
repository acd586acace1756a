import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Tag } from "@/components/ui/tag";
import type { StudyFamily } from "@/lib/contracts/study";
import { HOW_TO_READ, minimumWords, verdictsOf } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";
import { ArmName } from "./arm-mark";

const VERDICTS = {
  meets: { tone: "pass", verb: "Meets" },
  fails: { tone: "fail", verb: "Fails" },
  "n/a": { tone: "unknown", verb: "Untried against" },
} as const;

export function ArmsCard({ family, minimum }: { family: StudyFamily; minimum: number }): ReactNode {
  const verdicts = verdictsOf(family);
  return (
    <Card
      title={family.question}
      aside={<span className="text-soft">{counted(family.episodes, "episode")}</span>}
    >
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(14rem,1fr))] gap-x-6 gap-y-3">
        {family.arms.map(({ id, label, description }, index) => {
          const { tone, verb } = VERDICTS[verdicts[index] ?? "n/a"];
          return (
            <li key={id} className="flex flex-col items-start gap-1">
              <h3 className="font-medium">
                <ArmName index={index} label={label} />
              </h3>
              <p className="flex-1 text-soft">{description}</p>
              <Tag tone={tone}>
                {verb} {minimumWords(minimum)}
              </Tag>
            </li>
          );
        })}
      </ul>
      <p className="border-t pt-2 text-sm text-faint">
        The minimum is of useful completion, was declared before the run, and is held against the percentage,
        not its interval. {HOW_TO_READ} A chart draws the interval as whiskers.
      </p>
    </Card>
  );
}
