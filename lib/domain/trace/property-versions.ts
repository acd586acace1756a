import type { PropertiesDocument, Property } from "@/lib/contracts/trace";
import type { Fault } from "../json/validate";
import { digestOfProperty } from "./properties";

/** An id and a version name one rule for good, so that figures which cite them can be compared. */
export function versionFaults({ properties }: PropertiesDocument, earlier: readonly Property[]): Fault[] {
  return properties.flatMap((property, index) => {
    const namesakes = earlier.filter(({ id }) => id === property.id);
    const saved = namesakes.find(({ version }) => version === property.version);
    if (!saved || digestOfProperty(saved) === digestOfProperty(property)) return [];
    const next = namesakes.reduce((most, { version }) => Math.max(most, version), 0) + 1;
    return {
      path: ["properties", index, "version"],
      message: `version ${property.version} of ${property.id} was saved with another rule. Make this one version ${next}`,
    };
  });
}
