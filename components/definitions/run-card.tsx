import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { ShortDigest } from "@/components/datasets/short-digest";
import { useConsole } from "@/components/shell/use-console";
import { CoverageTag } from "@/components/sources/coverage-tag";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import type { CurrentInput, Definition } from "@/lib/contracts/definition";
import { RunRefusal, useRun } from "./use-run";

function InputRow({ table, dataset, digest, coverage, observed_at }: CurrentInput): ReactNode {
  return (
    <li className="py-1.5">
      <p className="flex flex-wrap items-center justify-between gap-x-2">
        <PageLink to={`/reports/datasets/${dataset}`}>
          <Text>{table === dataset ? dataset : `${dataset}, as ${table}`}</Text>
        </PageLink>
        <CoverageTag coverage={coverage} />
      </p>
      <p className="text-sm text-faint">
        {digest && observed_at ? (
          <>
            <ShortDigest digest={digest} /> · taken <RelativeTime at={observed_at} />
          </>
        ) : (
          `${observed_at ? "" : "Never published. "}A report will give no figure from it.`
        )}
      </p>
    </li>
  );
}

export function RunCard({ definition }: { definition: Definition }): ReactNode {
  const { can } = useConsole();
  const run = useRun();
  const [asOf, setAsOf] = useState("");
  return (
    <Card title="What it would read now">
      <ul className="divide-y">
        {definition.inputs.map((input) => (
          <InputRow key={input.table} {...input} />
        ))}
      </ul>
      {can("report.run") && (
        <Form
          onSubmit={() => run.start(definition, { asOf: asOf ? new Date(asOf).toISOString() : undefined })}
        >
          <details>
            <summary className="py-0.5 text-soft">As of {asOf.replace("T", " ") || "now"}</summary>
            <TextField
              label="As of"
              hint="The time from which periods are counted. The data is still the current data."
              type="datetime-local"
              max="9999-12-31T23:59"
              value={asOf}
              onChange={({ target }) => setAsOf(target.value)}
            />
          </details>
          <RunRefusal run={run} />
          <Button type="submit" variant="primary" busy={run.busy}>
            <Play /> Run now
          </Button>
        </Form>
      )}
    </Card>
  );
}
