import clsx from "clsx";
import { OctagonPause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";
import { Button } from "@/components/ui/button";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Halt } from "@/lib/contracts/account";
import { PANEL_CLASS, ReadOnly, Section } from "../section";
import { HaltDialog } from "./halt-dialog";

function HaltState({ halt: { halted, by, at, reason } }: { halt: Halt }): ReactNode {
  const { can } = useConsole();
  // What was asked for, so that a colleague's change cannot turn an open dialog into its opposite.
  const [wanted, setWanted] = useState<boolean | null>(null);
  return (
    <div className={clsx(PANEL_CLASS, "flex flex-wrap items-center gap-3 px-4 py-3")}>
      <Tag tone={halted ? "fail" : "pass"}>{halted ? "Halted" : "Running"}</Tag>
      <p className="min-w-0 grow basis-48 text-soft">
        {by && at ? (
          <>
            {halted ? "Halted" : "Resumed"} by <Text>{by.name}</Text> <RelativeTime at={at} />:{" "}
            <Text>{reason ?? ""}</Text>
          </>
        ) : (
          "Authorized actions can start."
        )}
      </p>
      {can("account.halt") ? (
        <Button variant={halted ? "primary" : "secondary"} onClick={() => setWanted(!halted)}>
          {halted ? <Play /> : <OctagonPause className="text-fail" />}
          {halted ? "Resume" : "Halt the account"}
        </Button>
      ) : (
        <ReadOnly />
      )}
      {wanted !== null && <HaltDialog halted={wanted} onClose={() => setWanted(null)} />}
    </div>
  );
}

export function HaltSwitch(): ReactNode {
  return (
    <Loaded query={usePulse()} what="the halt switch">
      {({ halt }) => <HaltState halt={halt} />}
    </Loaded>
  );
}

export function HaltSection(): ReactNode {
  return (
    <Section title="Halt" lead="Stops every start in this account. Proposing and reviewing go on.">
      <HaltSwitch />
    </Section>
  );
}
