import { type ReactNode, useDeferredValue, useMemo } from "react";
import { EditorAside } from "@/components/settings/editor/editor-aside";
import { FieldTopics } from "@/components/settings/editor/field-topics";
import { setUrlParams, useUrlParams } from "@/components/shell/url-params";
import { useConsole } from "@/components/shell/use-console";
import { Segmented } from "@/components/ui/segmented";
import type { Permission } from "@/lib/contracts/access";
import type { Property } from "@/lib/contracts/trace";
import { readYaml } from "@/lib/domain/config/read-yaml";
import { readProperties } from "@/lib/domain/trace/properties";
import { addProperty } from "./add-property";
import { EVENT_FIELDS } from "./event-fields";
import { PreviewPane } from "./preview/preview-pane";
import { usePreview } from "./preview/use-preview";
import { PropertyList } from "./property-list";
import { SnippetList } from "./snippet-list";

const PANES = [
  { value: "words", label: "In words", needs: "trace.read" },
  { value: "preview", label: "Preview", needs: "trace.judge" },
  { value: "add", label: "Add a property", needs: "trace.manage" },
  { value: "fields", label: "Event fields", needs: "trace.read" },
] as const satisfies { value: string; label: string; needs: Permission }[];

interface SetAsideProps {
  text: string;
  onEdit: (text: string) => void;
  goTo: (line: number) => void;
  /** Goes above whichever pane is open. */
  children?: ReactNode;
}

export function SetAside({ text, onEdit, goTo, children }: SetAsideProps): ReactNode {
  const { can } = useConsole();
  const params = useUrlParams();
  const panes = PANES.filter(({ needs }) => can(needs));
  const asked = params.get("pane") ?? (params.has("cohort") ? "preview" : "words");
  const pane = panes.find(({ value }) => value === asked)?.value ?? "words";

  const settled = useDeferredValue(text);
  const properties = useMemo(() => {
    const read = readProperties({ text: settled, format: "yaml" });
    return read.ok ? read.value.document.properties : undefined;
  }, [settled]);
  // Here, so that a preview outlasts a look at another pane.
  const preview = usePreview(properties, pane === "preview");

  function add(kind: Property["kind"]): void {
    const added = addProperty(text, kind);
    onEdit(added.text);
    goTo(added.line);
  }
  const pick = (index: number): void => goTo(readYaml(text).locate(["properties", index]).line ?? 1);

  return (
    <EditorAside label="Beside the editor">
      <div className="top-0 z-10 bg-page lg:sticky">
        <Segmented
          label="Show"
          value={pane}
          choices={panes}
          onChange={(next) => setUrlParams({ pane: next })}
        />
      </div>
      {children}
      {pane === "words" && <PropertyList properties={properties} onPick={pick} />}
      {pane === "preview" && <PreviewPane preview={preview} />}
      {pane === "add" && <SnippetList onAdd={add} />}
      {pane === "fields" && <FieldTopics topics={EVENT_FIELDS} />}
    </EditorAside>
  );
}
