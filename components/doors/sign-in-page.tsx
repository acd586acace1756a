"use client";

import { useMutation } from "@tanstack/react-query";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { valueOrThrow } from "@/components/api/api-error";
import { useApi } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { EmailField } from "@/components/ui/email-field";
import { Form } from "@/components/ui/form";
import { Notice, RefusalNotice } from "@/components/ui/notice";
import { PasswordField } from "@/components/ui/password-field";
import { Door } from "./door";
import { returnUrl } from "./return-url";
import { signIn } from "./sign-in";

export function SignInPage(): ReactNode {
  const params = useSearchParams();
  const setup = useApi("GET /setup", {});
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const attempt = useMutation({
    mutationFn: async () => valueOrThrow(await signIn({ email, password })),
    onSuccess: () => location.replace(returnUrl(params.get("next"), location.origin)),
  });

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
      {params.get("password") === "set" && (
        <Notice tone="pass">Your password is set. Sign in with it.</Notice>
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
          variant="primary"
          className="mt-1"
          busy={attempt.isPending || attempt.isSuccess}
        >
          Sign in
        </Button>
      </Form>
      <details className="text-sm text-soft">
        <summary className="w-fit rounded-xs">Forgot your password?</summary>
        <p className="mt-1">
          Ask an admin for a reset link. If you are the owner, run <code>obligo reset-password</code> on the
          server, or in a clone <code>node bin/obligo.mjs reset-password</code>.
        </p>
      </details>
    </Door>
  );
}
