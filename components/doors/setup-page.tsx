"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api/api";
import { fieldError, valueOrThrow } from "@/components/api/api-error";
import { useApi } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { EmailField } from "@/components/ui/email-field";
import { TextField } from "@/components/ui/field";
import { Form, FormRefusal } from "@/components/ui/form";
import { PasswordField } from "@/components/ui/password-field";
import { Loaded } from "@/components/ui/states";
import { Door, SignInLink } from "./door";
import { enterWith } from "./sign-in";
import { useLinkToken } from "./use-link-token";
import { useSignInMethods } from "./use-sign-in-methods";

function OwnerForm({ token, passwords }: { token: string; passwords: boolean }): ReactNode {
  const [name, setName] = useState("");
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const create = useMutation({
    async mutationFn() {
      const body = { token, name, email, password: passwords ? password : undefined };
      valueOrThrow(await api("POST /setup", { body }));
      if (passwords) await enterWith({ email, password }, "/welcome");
      else location.replace("/sign-in?next=/welcome");
    },
  });

  return (
    <Door
      title="Set up Obligo"
      lead="You will be its owner: the person who creates accounts and lets others in."
    >
      <Form onSubmit={create.mutate}>
        <TextField
          required
          label="Your name"
          autoComplete="name"
          value={name}
          onChange={(event) => setName(event.target.value)}
          error={fieldError(create.error, "name")}
        />
        <EmailField
          autoComplete="username"
          hint={
            passwords
              ? "You sign in with it."
              : "Exactly as your provider has it. Whoever signs in there with it becomes the owner."
          }
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          error={fieldError(create.error, "email")}
        />
        {passwords && (
          <PasswordField
            label="Password"
            purpose="new"
            value={password}
            onChange={setPassword}
            error={fieldError(create.error, "password")}
          />
        )}
        <FormRefusal refusal={create.error} fields={["name", "email", "password"]} />
        {create.error?.code === "conflict" ? (
          <SignInLink />
        ) : (
          <Button
            type="submit"
            variant="primary"
            className="mt-1"
            busy={create.isPending || create.isSuccess}
          >
            Create the owner
          </Button>
        )}
      </Form>
    </Door>
  );
}

export function SetupPage(): ReactNode {
  const token = useLinkToken();
  const setup = useApi("GET /setup", {}, { staleTime: Infinity });
  const methods = useSignInMethods();
  return (
    <Loaded query={setup} what="the set-up">
      {({ needed }) => {
        if (needed && token)
          return (
            <Loaded query={methods} what="the set-up">
              {({ passwords }) => <OwnerForm token={token} passwords={passwords} />}
            </Loaded>
          );
        return needed ? (
          <Door
            title="Part of the link is missing"
            lead="Open the whole set-up link that the server printed when it started, with all that follows the #."
          />
        ) : (
          <Door title="Obligo is set up" lead="It has an owner, so this link does nothing any more.">
            <SignInLink />
          </Door>
        );
      }}
    </Loaded>
  );
}
