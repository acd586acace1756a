"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { fieldError, valueOrThrow } from "@/components/api/api-error";
import { useApi } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Form, FormRefusal } from "@/components/ui/form";
import { HiddenUsername, PasswordField } from "@/components/ui/password-field";
import { Loaded } from "@/components/ui/states";
import { Text } from "@/components/ui/text";
import type { LinkHolder } from "@/lib/contracts/person";
import { Door, SignInLink } from "./door";
import { enterWith } from "./sign-in";
import { useLinkToken } from "./use-link-token";

function PasswordForm({ token, holder }: { token: string; holder: LinkHolder }): ReactNode {
  const { email, name, invited } = holder;
  const [password, setPassword] = useState("");
  const redeem = useMutation({
    async mutationFn() {
      valueOrThrow(await api("POST /password-links/redeem", { body: { token, password } }));
      await enterWith({ email, password }, "/");
    },
  });

  return (
    <Door
      title={invited ? <Text>{`Welcome, ${name}`}</Text> : "Choose a new password"}
      lead={
        <>
          {invited ? "Choose a password to sign in as " : "This ends every other sign-in of "}
          <Text className="font-medium text-ink">{email}</Text>.
        </>
      }
    >
      <Form onSubmit={redeem.mutate}>
        <HiddenUsername email={email} />
        <PasswordField
          label="New password"
          purpose="new"
          value={password}
          onChange={setPassword}
          error={fieldError(redeem.error, "password")}
        />
        <FormRefusal refusal={redeem.error} fields={["password"]} />
        <Button type="submit" variant="primary" className="mt-1" busy={redeem.isPending || redeem.isSuccess}>
          Set it and sign in
        </Button>
      </Form>
    </Door>
  );
}

export function PasswordPage(): ReactNode {
  const token = useLinkToken();
  const holder = useApi(
    "POST /password-links/inspect",
    { body: { token: token ?? "" } },
    { enabled: Boolean(token), staleTime: Infinity },
  );

  const refusal = holder.error?.code === "unavailable" ? null : holder.error;
  if (token === "" || refusal) {
    const lead =
      refusal?.detail ?? "Part of it is missing. Open the whole link, with all that follows the #.";
    return (
      <Door title="This link does not work" lead={<Text>{lead}</Text>}>
        <SignInLink />
      </Door>
    );
  }
  return (
    <Loaded query={holder} what="this link">
      {(found) => <PasswordForm key={token} token={token ?? ""} holder={found} />}
    </Loaded>
  );
}
