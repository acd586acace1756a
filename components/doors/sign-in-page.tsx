"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { valueOrThrow } from "@/components/api/api-error";
import { useApi } from "@/components/api/use-api";
import { OutageNotice } from "@/components/shell/outage";
import { Button } from "@/components/ui/button";
import { EmailField } from "@/components/ui/email-field";
import { Form } from "@/components/ui/form";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { PasswordField } from "@/components/ui/password-field";
import { Loaded } from "@/components/ui/states";
import { Door } from "./door";
import { returnUrl } from "./return-url";
import { signIn } from "./sign-in";
import { SignOnButton } from "./sign-on-button";
import { useSignInMethods } from "./use-sign-in-methods";

function PasswordSignIn({ provider, next }: { provider: string | null; next: string | null }): ReactNode {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const attempt = useMutation({
    mutationFn: async () => valueOrThrow(await signIn({ email, password })),
    onSuccess: () => location.replace(returnUrl(next, location.origin)),
  });
  return (
    <>
      {provider !== null && (
        <p className="flex items-center gap-3 text-sm text-faint before:flex-1 before:border-t after:flex-1 after:border-t">
          or with a password
        </p>
      )}
      <Form onSubmit={attempt.mutate}>
        <EmailField
          autoComplete="username"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
        <PasswordField label="Password" purpose="current" value={password} onChange={setPassword} />
        <RefusalNotice refusal={attempt.error} />
        <Button
          type="submit"
          variant={provider === null ? "primary" : "secondary"}
          className="mt-1"
          busy={attempt.isPending || attempt.isSuccess}
        >
          Sign in
        </Button>
      </Form>
      <details className="text-sm text-soft">
        <summary className="w-fit rounded-xs">Forgot your password?</summary>
        <p className="mt-1">
          {provider !== null && `Once you have signed in with ${provider}, you no longer have one. `}
          Ask an admin for a reset link. If you are the owner, run <code>obligo reset-password</code> on the
          server, or in a clone <code>node bin/obligo.mjs reset-password</code>.
        </p>
      </details>
    </>
  );
}

export function SignInPage(): ReactNode {
  const params = useSearchParams();
  const setup = useApi("GET /setup", {});
  const methods = useSignInMethods();
  const next = params.get("next");

  if (setup.data?.needed) {
    return (
      <Door
        title="Obligo has no owner yet"
        lead="Open the set-up link that the server printed when it started. There is no default password."
      />
    );
  }
  return (
    <Door title="Sign in">
      {setup.error && <OutageNotice refusal={setup.error} />}
      {params.get("password") === "set" && (
        <Notice tone="pass">Your password is set. Sign in with it.</Notice>
      )}
      <Loaded query={methods} what="the ways to sign in">
        {({ provider, passwords }) => (
          <>
            {provider !== null && <SignOnButton {...{ provider, next }} failure={params.get("error")} />}
            {passwords && <PasswordSignIn {...{ provider, next }} />}
          </>
        )}
      </Loaded>
    </Door>
  );
}
