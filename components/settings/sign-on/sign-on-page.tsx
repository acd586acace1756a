"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { CopyButton } from "@/components/ui/copy-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import { RelativeTime } from "@/components/ui/time";
import { exactSpan } from "@/components/ui/wording";
import { LIMITS } from "@/lib/contracts/limits";
import type { SignOn } from "@/lib/contracts/sign-on";
import { Row, Rows } from "../rows";
import { PANEL_CLASS, Section } from "../section";
import { MappingSection } from "./mapping-section";

function ProviderSection({ provider, passwords, redirect_uri: redirectUri }: SignOn): ReactNode {
  return (
    <Section title="Single sign-on" lead="Whoever runs Obligo sets the provider, for all accounts.">
      {!provider && (
        <Notice>
          There is no provider, so everyone signs in with a password. To add one, register the redirect
          address with it, and start Obligo with <code>OBLIGO_OIDC_ISSUER</code>,{" "}
          <code>OBLIGO_OIDC_CLIENT_ID</code> and <code>OBLIGO_OIDC_CLIENT_SECRET</code>.
        </Notice>
      )}
      <div className={clsx(PANEL_CLASS, "p-4")}>
        <Facts>
          {provider && (
            <>
              <Fact label="Provider">
                <Text>{provider.name}</Text>
              </Fact>
              <Fact label="Issuer">
                <Text mono>{provider.issuer}</Text>
              </Fact>
              <Fact label="Groups claim">
                <Text mono>{provider.groups_claim}</Text>
              </Fact>
              <Fact label="A sign-on lasts">{exactSpan(LIMITS.signOnMs)}</Fact>
              <Fact label="Passwords">
                {passwords ? "On, until a person first uses the provider" : "Off"}
              </Fact>
            </>
          )}
          <Fact label="Redirect address">
            <span className="flex items-center gap-1">
              <Text mono>{redirectUri}</Text>
              <CopyButton text={redirectUri} label="Copy the redirect address" />
            </span>
          </Fact>
        </Facts>
      </div>
    </Section>
  );
}

function RemovedSection({ removed }: SignOn): ReactNode {
  return (
    <Section
      title="Removed people"
      lead="No mapping lets them back in. An admin can invite them again under People."
    >
      <Rows label="Removed people">
        {removed.map(({ id, name, email, removed_at: at }) => (
          <Row key={id} title={<Text>{name}</Text>} note={<Text>{email}</Text>}>
            Removed <RelativeTime at={at} />
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

export function SignOnPage(): ReactNode {
  const query = useApi("GET /sign-on", { account: useConsole().account.id });
  return (
    <Loaded query={query} what="single sign-on">
      {(signOn) => (
        <>
          <ProviderSection {...signOn} />
          <MappingSection signOn={signOn} />
          {signOn.provider && signOn.removed.length > 0 && <RemovedSection {...signOn} />}
        </>
      )}
    </Loaded>
  );
}
