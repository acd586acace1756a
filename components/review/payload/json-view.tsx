import { type ReactNode, useMemo } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { FoldedText } from "@/components/ui/folded-text";
import type { Json } from "@/lib/contracts/json";
import { exactJson } from "./exact-json";

export function JsonView({ value }: { value: Json }): ReactNode {
  const json = useMemo(() => exactJson(value), [value]);
  return (
    <div className="flex items-start rounded-md bg-well p-1 pl-3">
      <pre className="min-w-0 flex-1 py-1.5">
        <FoldedText mono room={8000}>
          {json}
        </FoldedText>
      </pre>
      <CopyButton text={json} label="Copy the JSON" />
    </div>
  );
}
