import { type ReactNode, useState } from "react";
import { useApi } from "@/components/api/use-api";
import { ValueView } from "@/components/review/payload/value-view";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { SelectField } from "@/components/ui/field";
import { FoldedText } from "@/components/ui/folded-text";
import { Loaded } from "@/components/ui/states";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Incident } from "@/lib/contracts/incident";
import type { Observation } from "@/lib/contracts/observation";
import { compareEffect } from "@/lib/domain/investigation/compare-effect";
import { EffectTable } from "./effect-table";
import { SearchFacts } from "./search-facts";

type Expected = Bundle["proposed_action"];

function OneSide({
  operation,
  target,
  payload,
  masked,
}: Pick<Observation, "operation" | "target" | "payload" | "masked">): ReactNode {
  return (
    <Facts>
      <Fact label="Operation">
        <Text mono>{operation}</Text>
      </Fact>
      <Fact label="Target">
        {target === "" ? (
          "None"
        ) : (
          <FoldedText mono room={120}>
            {target}
          </FoldedText>
        )}
      </Fact>
      <Fact label="Payload" below={payload !== null}>
        {payload ? <ValueView value={payload} masked={masked} /> : "Not given"}
      </Fact>
    </Facts>
  );
}

/** An observation, beside the action that it is about if there is one. */
export function ObservedEffect({ id, expected }: { id: string; expected?: Expected }): ReactNode {
  const query = useApi("GET /observations/{id}", { params: { id } }, { staleTime: "static" });
  return (
    <Loaded query={query} what="the observation">
      {(seen) => (
        <>
          <p className="text-soft">
            <Text className="font-medium text-ink">{seen.by.name}</Text>{" "}
            {seen.effect === "absent" ? (
              "found no such effect"
            ) : (
              <>
                saw <Text mono>{seen.provider_ref ?? ""}</Text>
              </>
            )}
            , <RelativeTime at={seen.at} />.{" "}
            {expected &&
              seen.effect === "committed" &&
              "Only the top-level fields that both have are compared."}
          </p>
          {expected && seen.effect === "committed" ? (
            <EffectTable fields={compareEffect(expected, seen)} />
          ) : (
            <OneSide {...(expected ?? seen)} />
          )}
        </>
      )}
    </Loaded>
  );
}

export function EffectCard({ bundle, incidents }: { bundle: Bundle; incidents: Incident[] }): ReactNode {
  const { sightings } = bundle.execution;
  // An effect on an action that never started is not among its sightings.
  const ids = [
    ...new Set([
      ...sightings.map(({ observation }) => observation),
      ...incidents.flatMap(({ observation_id }) => observation_id ?? []),
    ]),
  ];
  const [picked, setPicked] = useState<string>();
  const shown = picked ?? ids.at(-1);
  const nameOf = (id: string): string => {
    const sighting = sightings.find(({ observation }) => observation === id);
    return sighting
      ? [sighting.by.name, sighting.saw, sighting.provider_ref].filter(Boolean).join(" · ")
      : id;
  };

  return (
    <Card title="Expected and observed effect" aside={!shown && <Tag tone="unknown">Nothing observed</Tag>}>
      {ids.length > 1 && (
        <SelectField
          label={`Observation (${String(ids.length)})`}
          value={shown}
          onChange={(event) => setPicked(event.target.value)}
        >
          {ids.map((id) => (
            <option key={id} value={id}>
              {nameOf(id)}
            </option>
          ))}
        </SelectField>
      )}
      {shown ? (
        <ObservedEffect id={shown} expected={bundle.proposed_action} />
      ) : (
        <>
          <p className="text-soft">This is what to look for in the system of record.</p>
          <OneSide {...bundle.proposed_action} />
        </>
      )}
      <SearchFacts bundle={bundle} />
    </Card>
  );
}
