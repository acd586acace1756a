import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { ReadingProblem, TableSettings } from "@/lib/contracts/table";
import { shorten } from "@/lib/domain/text/phrases";
import { describeChoice, SETTINGS, withSetting } from "./reading-settings";

export interface Settling {
  settings: TableSettings;
  onSettle: (settings: TableSettings) => void;
}

export function ReadingProblems(props: Settling & { problems: ReadingProblem[] }): ReactNode {
  const { problems, settings, onSettle } = props;
  return problems.map(({ message, setting, choices }, index) => (
    <Notice key={index} tone="unknown">
      <Text>{message}</Text>
      {setting !== null && choices.length > 0 && (
        <div role="group" aria-label={SETTINGS[setting].label} className="mt-2 flex flex-wrap gap-2">
          {choices.map((choice) => (
            <Button key={choice} size="sm" onClick={() => onSettle(withSetting(settings, setting, choice))}>
              <Text>{shorten(describeChoice(setting, choice), 40)}</Text>
            </Button>
          ))}
        </div>
      )}
    </Notice>
  ));
}
