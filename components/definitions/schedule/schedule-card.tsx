import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Definition } from "@/lib/contracts/definition";
import { ScheduleDialog } from "./schedule-dialog";
import { describeSchedule } from "./timing";

export function ScheduleCard({ definition }: { definition: Definition }): ReactNode {
  const { schedule } = definition;
  const { can } = useConsole();
  const [changing, setChanging] = useState(false);
  const change = can("report.manage") && (
    <Button size="sm" aria-label="Change the schedule" onClick={() => setChanging(true)}>
      Change
    </Button>
  );
  return (
    <Card title="Schedule" aside={change}>
      <p>
        <Text>{describeSchedule(schedule)}</Text>
      </p>
      {schedule.next_at && (
        <p className="text-soft">
          Next run <RelativeTime at={schedule.next_at} />
        </p>
      )}
      {changing && <ScheduleDialog definition={definition} onClose={() => setChanging(false)} />}
    </Card>
  );
}
