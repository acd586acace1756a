import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { saveFile } from "@/components/exports/save-file";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyBlock } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Text } from "@/components/ui/text";
import type { Study } from "@/lib/contracts/study";
import { studyCommand } from "@/lib/domain/study/study-words";
import { counted } from "@/lib/domain/text/phrases";

const LISTED_EXCLUSIONS = 50;

export function ExclusionsCard({ exclusions }: Pick<Study, "exclusions">): ReactNode {
  return (
    <Card title="Exclusions">
      <p className="text-soft">
        {exclusions.length === 0
          ? "None. Every episode counts for every arm of its family."
          : `${counted(exclusions.length, "episode")} left out for every arm, because some arm could not play.`}
        {exclusions.length > LISTED_EXCLUSIONS &&
          ` These are the first ${LISTED_EXCLUSIONS}; the JSON has them all.`}
      </p>
      <ul className="space-y-1 empty:hidden">
        {exclusions.slice(0, LISTED_EXCLUSIONS).map(({ episode, family, scenario, reason }) => (
          <li key={`${family} ${episode}`}>
            Episode {episode} ({family}, {scenario}): <Text>{reason}</Text>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function ReproduceCard({ study }: { study: Study }): ReactNode {
  function download(): void {
    const name = `study-seed-${study.seed}-episodes-${study.episodes}.json`;
    saveFile({ name, text: `${JSON.stringify(study, null, 2)}\n` }, "application/json");
  }

  return (
    <Card
      title="Reproduce it"
      aside={
        <Button size="sm" onClick={download}>
          <Download /> Download JSON
        </Button>
      }
    >
      <CopyBlock text={studyCommand(study)} label="Copy the command" />
      <p className="text-soft">These digests were frozen before any arm ran.</p>
      <Facts>
        <Fact label="Protocol">
          <Text mono>{study.frozen.protocol}</Text>
        </Fact>
        <Fact label="Episodes">
          <Text mono>{study.frozen.episodes}</Text>
        </Fact>
      </Facts>
    </Card>
  );
}
