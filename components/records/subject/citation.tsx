import type { ReactNode } from "react";
import { Section } from "@/components/settings/section";
import { RestingCases } from "@/components/sources/resting-cases";
import { CopyButton } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Text } from "@/components/ui/text";
import type { ResolvedState } from "@/lib/contracts/record";
import { keyOf } from "@/lib/domain/json/digest";

function Cited({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Fact label={label}>
      <span className="flex items-center gap-1">
        <Text mono>{text}</Text>
        <CopyButton text={text} label={`Copy the ${label.toLowerCase()}`} />
      </span>
    </Fact>
  );
}

export function Citation({
  source: { ref, version },
}: {
  source: NonNullable<ResolvedState["source"]>;
}): ReactNode {
  return (
    <Section
      wide
      title="Actions that rest on it"
      lead="An action cites this view by its ref; each contract and viewer has its own. If it changes before the action starts, the approval is void."
    >
      <Facts>
        <Cited label="Ref" text={ref} />
        <Cited label="Version" text={version} />
      </Facts>
      <RestingCases source={keyOf(ref)} />
    </Section>
  );
}
