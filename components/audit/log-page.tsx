"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { saveFile } from "@/components/exports/save-file";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyBlock } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Loaded } from "@/components/ui/states";
import { RelativeTime } from "@/components/ui/time";
import type { LogStatus } from "@/lib/contracts/log";
import { counted } from "@/lib/domain/text/phrases";
import { describeWaiting, useLogStatus } from "./sealing";

function SealedCard({ status }: { status: LogStatus }): ReactNode {
  return (
    <Card title="How far it is sealed">
      <p className="text-soft">
        Every event goes into a log that can only grow. Once an event is sealed, nobody can change, remove or
        move it without that showing against a checkpoint.
      </p>
      <Facts>
        <Fact label="Sealed">{counted(status.size, "event")}</Fact>
        <Fact label="Last seal">
          {status.sealed_at ? <RelativeTime at={status.sealed_at} /> : "None yet"}
        </Fact>
        <Fact label="Waiting">
          {status.waiting_since ? (
            <>
              {describeWaiting(status)}, the oldest written <RelativeTime at={status.waiting_since} />
            </>
          ) : (
            "Nothing"
          )}
        </Fact>
      </Facts>
    </Card>
  );
}

function CheckpointCard({ checkpoint, name }: { checkpoint: string; name: string }): ReactNode {
  const download = (
    <Button size="sm" onClick={() => saveFile({ name, text: checkpoint }, "text/plain")}>
      <Download /> Download
    </Button>
  );
  return (
    <Card title="Signed checkpoint" aside={download}>
      <p className="text-soft">
        It pins down everything sealed so far. Keep a copy where this server’s admins cannot reach it: whoever
        holds both the database and the server’s secret can rewrite a log that nobody else has seen.
      </p>
      <CopyBlock text={checkpoint} label="Copy the checkpoint" />
    </Card>
  );
}

function Log({ status }: { status: LogStatus }): ReactNode {
  const name = `${useConsole().account.id}-checkpoint-${status.size}.txt`;
  return (
    <div className="max-w-3xl space-y-4">
      <SealedCard status={status} />
      {status.checkpoint !== null && <CheckpointCard checkpoint={status.checkpoint} name={name} />}
      <Card title="Public key">
        <p className="text-soft">
          It checks this account’s checkpoints, evidence files and exports. It is no secret.
        </p>
        <CopyBlock text={status.key} label="Copy the public key" />
      </Card>
      <Card title="How to verify">
        <p className="text-soft">
          An evidence file or an exported period, on any computer and with no server:
        </p>
        <CopyBlock text={`obligo verify FILE --key ${status.key}`} label="Copy the command for a file" />
        <p className="text-soft">
          The whole log, against a checkpoint that you kept. Put an auditor key in <code>OBLIGO_KEY</code>{" "}
          first.
        </p>
        <CopyBlock
          text={`OBLIGO_URL=${location.origin} obligo verify --since ${name} --key ${status.key}`}
          label="Copy the command for the log"
        />
      </Card>
    </div>
  );
}

export function LogPage(): ReactNode {
  return (
    <Loaded query={useLogStatus()} what="the log">
      {(status) => <Log status={status} />}
    </Loaded>
  );
}
