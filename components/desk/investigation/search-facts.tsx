import type { ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Text } from "@/components/ui/text";
import { exactTime } from "@/components/ui/time";
import type { Bundle } from "@/lib/contracts/bundle";

function Copyable({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Fact label={label}>
      <span className="flex items-center gap-1 [&_button]:-my-1">
        <Text mono>{text}</Text>
        <CopyButton text={text} label={`Copy the ${label.toLowerCase()}`} />
      </span>
    </Fact>
  );
}

/** What an operator searches a system of record by. An agent is given the action's id as its idempotency key. */
export function SearchFacts({ bundle: { id, execution } }: { bundle: Bundle }): ReactNode {
  const { started_at, report } = execution;
  if (started_at === null) return null;
  return (
    <Facts>
      <Fact label="Started">{exactTime(started_at)}</Fact>
      <Copyable label="Idempotency key" text={id} />
      {report?.provider_ref && <Copyable label="Reported ref" text={report.provider_ref} />}
    </Facts>
  );
}
