import type { ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { Card } from "@/components/ui/card";
import { CopyBlock } from "@/components/ui/copy-button";
import { describeHolders } from "@/lib/contracts/access";
import { API_PREFIX } from "@/lib/contracts/http-request";
import { TRACE_LIMITS } from "@/lib/contracts/trace-limits";

function Way({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1 border-t pt-2">
      <h3 className="font-medium">{title}</h3>
      {children}
    </div>
  );
}

/** How traces get into a collection: this one, or else any. */
export function WaysIn({ name = "NAME" }: { name?: string }): ReactNode {
  const { can } = useConsole();
  return (
    <Card title="Ways to add traces">
      <Way title="From files">
        <p className="text-soft">
          {can("trace.add")
            ? "Choose Import files, or drop files on this page."
            : `Importing here needs ${describeHolders("trace.add", "people")}.`}{" "}
          The format is found from the content: OpenAI-style chat logs, tau-bench and tau2-bench results, or
          Obligo’s own event lines, up to {TRACE_LIMITS.fileMib} MB a file.
        </p>
      </Way>
      <Way title="From a terminal">
        <CopyBlock label="Copy the command" text={`obligo import FILE --collection ${name}`} />
      </Way>
      <Way title="From OpenTelemetry">
        <CopyBlock
          label="Copy the variables"
          text={`OTEL_EXPORTER_OTLP_ENDPOINT=${location.origin}${API_PREFIX}/collections/${name}\nOTEL_EXPORTER_OTLP_HEADERS=authorization=Bearer%20KEY`}
        />
        <p className="text-sm text-faint">
          A terminal or an exporter needs an observer’s or an agent’s key, which an admin makes in Settings.
        </p>
      </Way>
    </Card>
  );
}
