import Link from "next/link";
import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { LINK_CLASS } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import type { Report } from "@/lib/contracts/report";

const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "long" });
const exactly = (at: string): string => EXACT.format(new Date(at));

/** The version of the definition that the report followed, in words. */
export function DefinitionCard({ report: { definition, words, result } }: { report: Report }): ReactNode {
  const { can, href } = useConsole();
  const version = `Version ${definition.version}`;
  const aside = can("definition.read") ? (
    <Link href={href(`/reports/definitions/${definition.name}`)} prefetch={false} className={LINK_CLASS}>
      {version}
    </Link>
  ) : (
    <span className="text-faint">{version}</span>
  );
  return (
    <Card title="How it is defined" aside={aside} className="break-inside-avoid">
      <Facts>
        {words.measures.map(({ id, title, text }) => {
          const window = result?.measures.find((each) => each.id === id)?.window;
          return (
            <Fact key={id} below label={<Text>{title}</Text>}>
              <FoldedText>{text}</FoldedText>
              {window && (
                <p className="text-soft">
                  In this run, from {exactly(window.from)} until before {exactly(window.to)}.
                </p>
              )}
            </Fact>
          );
        })}
        {words.tables.map(({ name, text }) => (
          <Fact key={name} below label={<Text>{`The table ${name}`}</Text>}>
            <FoldedText>{text}</FoldedText>
          </Fact>
        ))}
        {result?.as_of && <Fact label="As of">{exactly(result.as_of)}</Fact>}
      </Facts>
    </Card>
  );
}
