import { type ReactNode, useState } from "react";
import { Rows } from "@/components/settings/rows";
import { TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Property } from "@/lib/contracts/trace";
import { describeProperty } from "./describe-property";

interface PropertyListProps {
  /** Undefined while the text has errors. */
  properties: Property[] | undefined;
  onPick: (index: number) => void;
}

/** A line is invalid for most of the time that it takes to type, so the last valid words stay in view. */
export function PropertyList({ properties, onPick }: PropertyListProps): ReactNode {
  const [shown, setShown] = useState(properties);
  if (properties && properties !== shown) setShown(properties);
  if (!shown) return <Notice tone="unknown">Mend the errors to see the properties in words.</Notice>;
  return (
    <>
      {!properties && <Notice tone="unknown">This is the set as it last was without errors.</Notice>}
      <Rows label="Properties">
        {shown.map((property, index) => (
          <li key={property.id} className="space-y-0.5 px-3 py-2">
            <div className="flex items-baseline justify-between gap-2">
              <TextButton onClick={() => onPick(index)}>
                <Text>{property.id}</Text>
              </TextButton>
              <span className="shrink-0 text-sm text-faint">version {property.version}</span>
            </div>
            <Text className="block">{describeProperty(property)}</Text>
            {property.description && <Text className="block text-soft">{property.description}</Text>}
          </li>
        ))}
      </Rows>
      <p className="text-sm text-faint">A trace that is unfinished or has a gap can fail, but never pass.</p>
    </>
  );
}
