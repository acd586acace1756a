"use client";

import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { fieldError } from "@/components/api/api-error";
import { useApiMutation } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button } from "@/components/ui/button";
import { Form, FormRefusal } from "@/components/ui/form";
import { HiddenUsername, PasswordField } from "@/components/ui/password-field";
import { Text } from "@/components/ui/text";
import { toast } from "@/components/ui/toast";
import { NameForm } from "../name-form";
import { PANEL_CLASS, Section } from "../section";
import { PasskeysSection } from "./passkeys-section";

function PasswordForm(): ReactNode {
  const change = useApiMutation("PUT /me/password");
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const currentError = fieldError(change.error, "current_password");

  function onSuccess(): void {
    setCurrent("");
    setPassword("");
    toast("Changed your password, and ended your other sign-ins.");
  }
  return (
    <Form
      className="max-w-sm"
      onSubmit={() => change.mutate({ body: { current_password: current, password } }, { onSuccess })}
    >
      <HiddenUsername email={useConsole().me.email} />
      <PasswordField
        label="Current password"
        purpose="current"
        value={current}
        onChange={setCurrent}
        error={currentError && `This password ${currentError}`}
      />
      <PasswordField
        label="New password"
        purpose="new"
        value={password}
        onChange={setPassword}
        error={fieldError(change.error, "password")}
      />
      <FormRefusal refusal={change.error} fields={["current_password", "password"]} />
      <Button type="submit" className="w-fit" busy={change.isPending}>
        Change password
      </Button>
    </Form>
  );
}

export function ProfilePage(): ReactNode {
  const { me } = useConsole();
  const rename = useApiMutation("PATCH /me");
  const onSuccess = (): void => toast("Saved your name.");
  return (
    <>
      <Section title="Profile" lead={<Text>{`You sign in as ${me.email}, in all your accounts.`}</Text>}>
        <div className={clsx(PANEL_CLASS, "p-4")}>
          <NameForm
            label="Your name"
            saved={me.name}
            request={rename}
            onSave={(name) => rename.mutate({ body: { name } }, { onSuccess })}
          />
        </div>
      </Section>
      <PasskeysSection />
      {me.uses_password && (
        <Section title="Password" lead="Changing it signs you out everywhere but here.">
          <div className={clsx(PANEL_CLASS, "p-4")}>
            <PasswordForm />
          </div>
        </Section>
      )}
    </>
  );
}
