import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Text } from "@/components/ui/text";
import type { DefinitionWords } from "@/lib/contracts/definition";

export function WordsCard({ words: { measures, tables } }: { words: DefinitionWords }): ReactNode {
  return (
    <Card title="In words">
      <dl className="space-y-2">
        {measures.map(({ id, title, text }) => (
          <div key={id}>
            <dt className="font-medium">
              <Text>{title}</Text>
            </dt>
            <dd className="text-soft">
              <Text>{text}</Text>
            </dd>
          </div>
        ))}
      </dl>
      <ul className="space-y-1 border-t pt-2 text-soft">
        {tables.map(({ name, text }) => (
          <li key={name}>
            <Text>{text}</Text>
          </li>
        ))}
      </ul>
    </Card>
  );
}
