import type { ReactNode } from "react";
import { Card, StepNumber } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import { Excerpt } from "./excerpt";

export function InputRefsPart({
  bundle: { input_refs: refs, missing, obligations },
}: {
  bundle: Bundle;
}): ReactNode {
  const lacking = missing.includes("input_refs");
  return (
    <Card
      title="Input refs"
      mark={<StepNumber number={1} />}
      aside={lacking && <Tag tone="unknown">Missing</Tag>}
    >
      {lacking && (
        <p>
          <Text>{obligations.find(({ id }) => id === "bundle")?.reason ?? "Too few are cited."}</Text>
        </p>
      )}
      {refs.length === 0 && !lacking && (
        <p className="text-soft">None. The agent cited nothing that this action rests on.</p>
      )}
      {refs.length > 0 && (
        <ul className="divide-y">
          {refs.map(({ ref, version, excerpt, verified }, index) => (
            <li key={index} className="space-y-0.5 py-2 first:pt-0 last:pb-0">
              <div className="flex items-start justify-between gap-3">
                <div className="min-w-0 text-soft">
                  <FoldedText mono room={200}>
                    {ref}
                  </FoldedText>{" "}
                  {version !== null && <Text className="text-sm text-faint">{`version ${version}`}</Text>}
                </div>
                {verified ? <Tag tone="pass">Verified</Tag> : <Tag tone="unknown">The agent’s word</Tag>}
              </div>
              {excerpt && <Excerpt text={excerpt} kind={ref.replace(/[/:].*/s, "")} />}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
