import clsx from "clsx";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { usePulse } from "@/components/shell/use-pulse";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Halt } from "@/lib/contracts/account";
import { PANEL_CLASS, ReadOnly, Section } from "../section";
import { HaltButton } from "./halt-button";

function HaltState({ halt: { halted, by, at, reason } }: { halt: Halt }): ReactNode {
  const { can } = useConsole();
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
      {can("account.halt") ? <HaltButton halted={halted} /> : <ReadOnly />}
    </div>
  );
}

export function HaltSection(): ReactNode {
  return (
    <Section title="Halt" lead="Stops every start in this account. Proposing and reviewing go on.">
      <Loaded query={usePulse()} what="the halt switch">
        {({ halt }) => <HaltState halt={halt} />}
      </Loaded>
    </Section>
  );
}
