import { type ReactNode, useMemo, useState } from "react";
import { TextButton } from "@/components/ui/button";
import { FoldedText } from "@/components/ui/folded-text";
import { Text } from "@/components/ui/text";
import { counted } from "@/lib/domain/text/phrases";
import { ScalarValue } from "../payload/scalar-value";
import { ValueView } from "../payload/value-view";
import { readExcerpt, type RecordExcerpt } from "./read-excerpt";

export function Glance({ glance }: Pick<RecordExcerpt, "glance">): ReactNode {
  return (
    <dl className="flex flex-wrap gap-x-4 empty:hidden">
      {glance.map(({ label, value }) => (
        <div key={label} className="flex items-baseline gap-1.5">
          <dt className="text-sm text-faint">
            <Text>{label}</Text>
          </dt>
          <dd>
            <ScalarValue value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface ExcerptProps {
  text: string;
  /** The start of its ref, such as `orders`. */
  kind: string;
}

/** Whoever unfolds one action's order wants to see the next one's too. */
const unfoldedKinds = new Set<string>();

/** What the agent says that it read. A JSON record shows as fields, with the exact text a click away. */
export function Excerpt({ text, kind }: ExcerptProps): ReactNode {
  const record = useMemo(() => readExcerpt(text), [text]);
  const [unfolded, setUnfolded] = useState(unfoldedKinds.has(kind));
  const [exact, setExact] = useState(false);

  function toggle(): void {
    if (unfolded) unfoldedKinds.delete(kind);
    else unfoldedKinds.add(kind);
    setUnfolded(!unfolded);
  }

  if (!record) {
    return (
      <blockquote>
        <FoldedText room={400}>{text}</FoldedText>
      </blockquote>
    );
  }
  return (
    <blockquote className="space-y-0.5">
      {exact && (
        <div className="rounded-md bg-well px-2.5 py-1.5">
          <FoldedText mono room={2000}>
            {text}
          </FoldedText>
        </div>
      )}
      {!exact && (unfolded ? <ValueView value={record.value} /> : <Glance glance={record.glance} />)}
      <p className="flex gap-3 text-sm">
        {!exact && record.folded > 0 && (
          <TextButton onClick={toggle}>
            {unfolded ? "Fold again" : `Show more (${counted(record.folded, "value")} folded)`}
          </TextButton>
        )}
        <TextButton onClick={() => setExact(!exact)}>{exact ? "Show as fields" : "Exact text"}</TextButton>
      </p>
    </blockquote>
  );
}
