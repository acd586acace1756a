import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { PANEL_CLASS, Section } from "@/components/settings/section";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { RelativeTime } from "@/components/ui/time";
import { counted } from "@/lib/domain/text/phrases";
import { RetentionDialog, SwitchOffDialog } from "./retention-dialogs";

export function RetentionSection(): ReactNode {
  const { account, can } = useConsole();
  const retention = useApi("GET /retention", { account: account.id });
  const [dialog, setDialog] = useState<"set" | "off" | null>(null);
  const close = (): void => setDialog(null);
  return (
    <Section title="Retention" lead="Erases, once a day, what has been closed for longer than a period.">
      <Loaded query={retention} what="the retention period">
        {({ days, next_at }) => (
          <div className={`${PANEL_CLASS} flex flex-wrap items-center gap-3 px-4 py-3`}>
            <Tag tone={days === null ? "neutral" : "accent"}>
              {days === null ? "Off" : counted(days, "day")}
            </Tag>
            <p className="min-w-0 grow basis-48 text-soft">
              {next_at === null ? (
                "Everything is kept until an admin erases it."
              ) : (
                <>
                  Next pass: <RelativeTime at={next_at} />
                </>
              )}
            </p>
            {can("account.manage") && (
              <div className="flex gap-2">
                {days !== null && <Button onClick={() => setDialog("off")}>Switch off</Button>}
                <Button onClick={() => setDialog("set")}>{days === null ? "Set a period" : "Change"}</Button>
              </div>
            )}
          </div>
        )}
      </Loaded>
      {dialog === "set" && <RetentionDialog days={retention.data?.days ?? null} onClose={close} />}
      {dialog === "off" && <SwitchOffDialog onClose={close} />}
    </Section>
  );
}
