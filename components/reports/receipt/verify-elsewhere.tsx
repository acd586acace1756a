import type { ReactNode } from "react";
import { api } from "@/components/api/api";
import { saveFile } from "@/components/exports/save-file";
import { LINK_CLASS, TextButton } from "@/components/ui/button";
import { CopyBlock } from "@/components/ui/copy-button";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { toHttpRequest } from "@/lib/contracts/http-request";
import type { Report } from "@/lib/contracts/report";
import { exportName } from "../export/report-exports";

async function saveDefinition({ account, definition: { name, version } }: Report): Promise<void> {
  const params = { name, version: String(version) };
  const read = await api("GET /definitions/{name}/versions/{version}", { account, params });
  if (read.ok) saveFile({ name: `${name}.yaml`, text: read.value.source }, "application/yaml");
  else toast(read.refusal.detail, "fail");
}

/** All that `obligo report --verify` needs besides the JSON export, for those who may read it. */
export function VerifyElsewhere({ report }: { report: Report }): ReactNode {
  const { account, definition } = report;
  const files = report.inputs.flatMap(({ table, digest }) => (digest === null ? [] : { table, digest }));
  const data = files.map(({ table }) => `--data ${table}=FILE `).join("");
  return (
    <details className="space-y-2 print:hidden">
      <summary className="w-fit rounded-xs py-0.5 font-medium">Verify it without this server</summary>
      <p className="text-soft">
        Export the JSON, download what the run read, and give the command each file.
      </p>
      <ul className="space-y-1">
        <li>
          <TextButton onClick={() => void saveDefinition(report)}>Download the definition</TextButton>
        </li>
        {files.map(({ table, digest }) => (
          <li key={table}>
            <a
              download
              href={toHttpRequest("GET /files/{digest}/bytes", { account, params: { digest } }).path}
              className={LINK_CLASS}
            >
              Download the data of <Text>{table}</Text>
            </a>
          </li>
        ))}
      </ul>
      <CopyBlock
        text={`obligo report ${definition.name}.yaml ${data}--verify ${exportName(report, "json")}`}
        label="Copy the command"
      />
    </details>
  );
}
