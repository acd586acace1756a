import type { ComponentProps, ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { Change } from "@/lib/contracts/change-request";
import { describeMapping } from "@/lib/domain/sso/describe-mapping";
import { DecisionChanges } from "../config/decision-changes";
import { LineDiff } from "../editor/line-diff";
import { HoldingsTags } from "../people/holdings";

type ConfigChange = Extract<Change, { kind: "config" }>;

function ConfigEffects({ source }: ConfigChange): ReactNode {
  const request = { account: useConsole().account.id, document: source };
  const preview = useApi("POST /config/preview", request, { staleTime: "static", gcTime: 0 });
  return (
    <Loaded query={preview} what="the preview">
      {(found) => <DecisionChanges preview={found} />}
    </Loaded>
  );
}

function ConfigDiff({ base_version, source }: ConfigChange): ReactNode {
  const request = { account: useConsole().account.id, params: { version: String(base_version) } };
  const base = useApi("GET /config/versions/{version}", request, { enabled: base_version > 0 });
  if (base_version === 0) return <LineDiff before="" after={source} />;
  return (
    <Loaded query={base} what="the config that it replaces">
      {(found) => <LineDiff before={found.source} after={source} />}
    </Loaded>
  );
}

function Holdings({
  label,
  ...holdings
}: ComponentProps<typeof HoldingsTags> & { label: string }): ReactNode {
  return (
    <p className="flex flex-wrap items-center gap-1">
      <span className="w-16 text-soft">{label}</span>
      <HoldingsTags {...holdings} />
    </p>
  );
}

/** `deciding` is for an admin who may yet approve it. */
export function ChangeDetails({ change, deciding }: { change: Change; deciding: boolean }): ReactNode {
  switch (change.kind) {
    case "config":
      return (
        <>
          {deciding && <ConfigEffects {...change} />}
          <ConfigDiff {...change} />
        </>
      );
    case "new-person":
      return (
        <>
          <p>
            <Text className="font-medium">{change.name}</Text> joins the account. If they need an invitation
            link, whoever approves last is given it.
          </p>
          <Holdings label="As" {...change.holdings} />
        </>
      );
    case "holdings":
      return (
        <>
          <Holdings label="Before" {...change.before} />
          <Holdings label="After" {...change.after} />
        </>
      );
    case "password-link":
      return (
        <Notice tone="unknown">
          Whoever holds the link can sign in as <Text>{change.person.name}</Text>. It is given to the admin
          who approves last.
        </Notice>
      );
    case "sign-on":
      return (
        <LineDiff
          before={describeMapping(change.before).join("\n")}
          after={describeMapping(change.after).join("\n")}
        />
      );
    case "second-admin-off":
      return <Notice tone="unknown">Any one admin could then change the config and who approves.</Notice>;
  }
}
