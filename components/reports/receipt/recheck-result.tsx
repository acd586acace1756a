import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Recheck } from "@/lib/contracts/report-result";

type Comparison = Recheck["comparisons"][number];

function subjectOf({ of, table }: Comparison): string {
  return {
    definition: "The definition",
    input: `The bytes of ${table ?? "an input"}`,
    record: "The saved result",
    result: "The result, computed afresh",
  }[of];
}

export function RecheckResult({
  recheck: { matches, summary, comparisons, tool, caveat },
}: {
  recheck: Recheck;
}): ReactNode {
  return (
    <>
      <Notice tone={matches ? "pass" : "fail"}>
        <Text>{summary}</Text>
      </Notice>
      <ul aria-label="Comparisons" className="space-y-1">
        {comparisons.map((each, index) => (
          <li key={index} className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2">
            <Text>{subjectOf(each)}</Text>
            <Tag tone={each.matches ? "pass" : "fail"}>{each.matches ? "Matches" : "Differs"}</Tag>
            {!each.matches && (
              <Text mono className="col-span-full text-soft">
                {`Expected ${each.expected ?? "nothing"}; found ${each.found ?? "nothing"}`}
              </Text>
            )}
          </li>
        ))}
      </ul>
      {tool.then !== tool.now && (
        <Text className="block">{`It was computed by ${tool.then}, and rechecked by ${tool.now}.`}</Text>
      )}
      <Text className="block text-soft">{caveat}</Text>
    </>
  );
}
