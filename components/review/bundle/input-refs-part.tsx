import { type ReactNode, useState } from "react";
import { TextButton } from "@/components/ui/button";
import { Card, StepNumber } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Bundle, InputRef } from "@/lib/contracts/bundle";
import type { CitedFacts } from "@/lib/contracts/source";
import { counted } from "@/lib/domain/text/phrases";
import { isUnstarted } from "../decide/standing";
import { Excerpt } from "./excerpt";
import { foldRefs } from "./fold-refs";
import { LooseRefs } from "./loose-refs";
import { marksOf } from "./ref-marks";
import { ChangedFacts, PublishedFacts, useFacts } from "./source-facts";

interface RefLineProps {
  inputRef: InputRef;
  facts: CitedFacts | undefined;
  unstarted: boolean;
}

function RefLine({ inputRef, facts, unstarted }: RefLineProps): ReactNode {
  const { ref, version, excerpt, published } = inputRef;
  return (
    <li className="space-y-1 py-2 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-start gap-1">
        <div className="mr-auto min-w-0 pr-2 text-soft">
          <FoldedText mono room={200}>
            {ref}
          </FoldedText>{" "}
          {version !== null && <Text className="text-sm text-faint">{`version ${version}`}</Text>}
        </div>
        {marksOf(inputRef).map(({ tone, words }) => (
          <Tag key={words} tone={tone}>
            {words}
          </Tag>
        ))}
      </div>
      {facts?.cited?.facts && <PublishedFacts facts={facts.cited.facts} />}
      {published && (
        <p className="text-sm text-faint">
          <Text>
            {published.coverage.status === "unavailable"
              ? `${published.by.name} could not read it`
              : `${published.by.name} observed version ${published.version ?? ""},`}
          </Text>{" "}
          <RelativeTime at={published.observed_at} />
          {facts?.latest && !unstarted && ". The source is now at another version"}
        </p>
      )}
      {facts && unstarted && <ChangedFacts facts={facts} />}
      {excerpt && published && <p className="pt-1 text-sm text-faint">The agent says that it read:</p>}
      {excerpt && <Excerpt text={excerpt} kind={ref.replace(/[/:].*/s, "")} />}
    </li>
  );
}

export function InputRefsPart({ bundle }: { bundle: Bundle }): ReactNode {
  const { input_refs: refs, missing, obligations } = bundle;
  const facts = useFacts(bundle);
  const [unfolded, setUnfolded] = useState(false);
  const lacking = missing.includes("input_refs");
  const incomplete = obligations.find(({ id, status }) => id === "bundle" && status === "unknown");
  const { shown, sound, loose } = foldRefs(refs);
  const inFull = (each: InputRef): ReactNode => (
    <RefLine
      key={refs.indexOf(each)}
      inputRef={each}
      facts={facts.data?.items.find(({ ref }) => ref === each.ref)}
      unstarted={isUnstarted(bundle)}
    />
  );
  return (
    <Card
      title="Input refs"
      mark={<StepNumber number={1} />}
      aside={lacking && <Tag tone="unknown">Missing</Tag>}
    >
      {lacking && (
        <p>
          <Text>{incomplete?.reason ?? "Too few are cited."}</Text>
        </p>
      )}
      {refs.length === 0 && !lacking && (
        <p className="text-soft">None. The agent cited nothing that this action rests on.</p>
      )}
      {facts.isLoading && <p className="text-sm text-faint">Loading the sources’ facts…</p>}
      {facts.error && <Notice tone="unknown">The sources’ facts could not be loaded.</Notice>}
      {shown.length > 0 && (
        <ul className="divide-y">{(unfolded ? [...shown, ...sound] : shown).map(inFull)}</ul>
      )}
      {!unfolded && sound.length > 0 && (
        <TextButton className="text-sm" onClick={() => setUnfolded(true)}>
          Show more ({counted(sound.length, "ref")} folded, all verified, current and complete)
        </TextButton>
      )}
      <LooseRefs refs={loose} inFull={inFull} />
    </Card>
  );
}
