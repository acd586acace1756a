import type { ReactNode } from "react";
import { TextButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { formatNumber } from "@/components/ui/wording";
import type { Cohort, PropertiesPreview } from "@/lib/contracts/cohort";
import type { Property } from "@/lib/contracts/trace";
import { counted } from "@/lib/domain/text/phrases";
import { compareDraft } from "./compare-draft";
import { PreviewedProperty } from "./previewed-property";

interface PreviewResultProps {
  found: PropertiesPreview;
  cohort: Cohort;
  draft: Property[] | undefined;
  onRefresh: () => void;
}

export function PreviewResult({ found, cohort, draft, onRefresh }: PreviewResultProps): ReactNode {
  const { judged, of, properties } = found;
  const { reason, outdated } = compareDraft(properties, draft);
  const share = `${formatNumber(judged)} of the cohort’s ${counted(of, "trace")}`;
  return (
    <>
      {/* It stays in view, or figures further down would look current. */}
      <div role="status" aria-label="Preview" className="sticky top-0 z-10 lg:top-7">
        {reason !== null && (
          <Notice tone="unknown">
            This preview is out of date. {reason}{" "}
            {draft && <TextButton onClick={onRefresh}>Preview again</TextButton>}
          </Notice>
        )}
        {reason === null && <Notice>This is the draft as it stands, on {share}.</Notice>}
      </div>
      {judged < of && (
        <Notice tone="unknown">
          Only {share} were judged, so every count is of that sample. A new cohort judges them all.
        </Notice>
      )}
      {properties.map((property) => (
        <PreviewedProperty
          key={property.id}
          property={property}
          cohort={cohort}
          outdated={outdated.includes(property.id)}
        />
      ))}
    </>
  );
}
