import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Text } from "@/components/ui/text";
import type { Report } from "@/lib/contracts/report";

export function RunningCard({ progress }: Pick<Report, "progress">): ReactNode {
  const percent = progress === null ? undefined : Math.floor(progress * 100);
  return (
    <Card title="It is being computed">
      <ProgressBar label="Data read" percent={percent} />
      <p className="text-soft">
        {percent === undefined ? "It is waiting its turn." : `${percent}% of its data has been read.`} It
        carries on if you leave this page.
      </p>
    </Card>
  );
}

export function FailedCard({ errors }: Pick<Report, "errors">): ReactNode {
  return (
    <Card title="The run failed, so there is no figure" className="border-fail/50">
      {errors.map(({ path, message }, index) => (
        <Notice key={index} tone="fail">
          <FoldedText>{message}</FoldedText>
          {path !== "" && (
            <Text mono className="block">
              {path}
            </Text>
          )}
        </Notice>
      ))}
    </Card>
  );
}
