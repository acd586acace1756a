import { type ReactNode, useState } from "react";
import { PAYLOAD_FORMS } from "@/components/review/bundle/payload-part";
import { JsonView } from "@/components/review/payload/json-view";
import { ValueView } from "@/components/review/payload/value-view";
import { Dialog } from "@/components/ui/dialog";
import { Segmented } from "@/components/ui/segmented";
import { Text } from "@/components/ui/text";
import { isJsonObject } from "@/lib/contracts/json";
import type { TraceEvent } from "@/lib/contracts/trace";
import { describeEvent } from "./event-kinds";

export function FieldsDialog({ event, onClose }: { event: TraceEvent; onClose: () => void }): ReactNode {
  const [form, setForm] = useState<"fields" | "json">("fields");
  const fields = isJsonObject(event) ? event : {};
  return (
    <Dialog wide title={<Text>{describeEvent(event)}</Text>} onClose={onClose}>
      <Segmented
        className="w-fit"
        label="Show the event as"
        value={form}
        choices={PAYLOAD_FORMS}
        onChange={setForm}
      />
      <div>{form === "json" ? <JsonView value={fields} /> : <ValueView value={fields} />}</div>
    </Dialog>
  );
}
