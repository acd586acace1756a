import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Rows } from "@/components/settings/rows";
import { Button } from "@/components/ui/button";
import { Property } from "@/lib/contracts/trace";
import { SNIPPETS } from "./add-property";

const KINDS = Property.options.map(({ shape }) => shape.kind.value);

export function SnippetList({ onAdd }: { onAdd: (kind: Property["kind"]) => void }): ReactNode {
  return (
    <>
      <Rows label="Kinds of property">
        {KINDS.map((kind) => (
          <li key={kind} className="flex items-center gap-3 px-3 py-2">
            <div className="flex-1">
              <code className="font-semibold">{kind}</code>
              <p className="text-soft">{SNIPPETS[kind].purpose}</p>
            </div>
            <Button size="sm" aria-label={`Add ${kind}`} onClick={() => onAdd(kind)}>
              <Plus /> Add
            </Button>
          </li>
        ))}
      </Rows>
      <p className="text-sm text-faint">
        Replace the names in capitals with your own. A <code>when</code> that matches nothing can never fail.
      </p>
    </>
  );
}
