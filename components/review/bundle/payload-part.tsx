import { type ReactNode, use, useState } from "react";
import { Card, StepNumber } from "@/components/ui/card";
import { CopyButton } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { FoldedText } from "@/components/ui/folded-text";
import { Segmented } from "@/components/ui/segmented";
import { Text } from "@/components/ui/text";
import type { Bundle } from "@/lib/contracts/bundle";
import { JsonView } from "../payload/json-view";
import { ValueView } from "../payload/value-view";
import { RevealBar } from "../secrets/reveal-bar";
import { RevealContext } from "../secrets/use-reveal";

export const PAYLOAD_FORMS = [
  { value: "fields", label: "Fields" },
  { value: "json", label: "JSON" },
] as const;

interface PayloadProps {
  action: Bundle["proposed_action"];
}

function ExactJson({ action: { payload, masked, payload_digest: digest } }: PayloadProps): ReactNode {
  return (
    <>
      <JsonView value={payload} />
      {!masked && (
        <div className="flex items-center gap-3 pr-1 text-soft">
          Digest{" "}
          <Text mono className="mr-auto">
            {digest}
          </Text>
          <CopyButton text={digest} label="Copy the digest" />
        </div>
      )}
    </>
  );
}

export function PayloadPart({ action }: PayloadProps): ReactNode {
  const [form, setForm] = useState<"fields" | "json">("fields");
  const reveal = use(RevealContext);
  const { masked } = action;
  const payload = reveal?.payload ?? action.payload;
  return (
    <Card
      title="Exact payload"
      mark={<StepNumber number={3} />}
      aside={
        <Segmented
          className="-my-1"
          label="Show the payload as"
          value={form}
          choices={PAYLOAD_FORMS}
          onChange={setForm}
        />
      }
    >
      <div className="border-b pb-2">
        <Facts>
          <Fact label="Operation">
            <Text mono>{action.operation}</Text>
          </Fact>
          <Fact label="Target">
            {action.target === "" ? (
              <span className="text-faint italic">None</span>
            ) : (
              <FoldedText mono room={200}>
                {action.target}
              </FoldedText>
            )}
          </Fact>
        </Facts>
      </div>
      {masked && reveal && <RevealBar count={masked.length} reveal={reveal} />}
      {form === "json" ? (
        <ExactJson action={{ ...action, payload }} />
      ) : (
        <div>
          <ValueView
            key={action.payload_digest}
            value={payload}
            masked={reveal?.payload ? undefined : masked}
          />
        </div>
      )}
    </Card>
  );
}
