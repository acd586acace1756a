import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { codeOf, useOverlayCode } from "@/components/api/on-demand";
import { apiQuery } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { Button, KeyHint } from "@/components/ui/button";
import { FoldedText } from "@/components/ui/folded-text";
import { useKeys } from "@/components/ui/use-keys";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Obligation } from "@/lib/contracts/obligation";
import { BindingSentence } from "./binding-sentence";
import { ChangeNotice } from "./change-notice";
import { ApproveDialog, RejectDialog, RevokeDialog } from "./decision-dialogs";
import { describeStanding, isUnstarted, mayApprove } from "./standing";
import { isWaivable, WaiveDialog } from "./waive-button";

const EDITOR = codeOf("the editor", () => import("../edit/edit-dialog"));

const STANDING_CHARS = 240;

type Intent = "approve" | "reject" | "revise" | "revoke";

interface DecisionBarProps {
  bundle: Bundle;
  /** The version that the person has read. */
  seen: Bundle;
  onSeen: (bundle: Bundle) => void;
  keysOn: boolean;
  onDecided: (decided: Bundle) => void;
}

export function DecisionBar({ bundle, seen, onSeen, keysOn, onDecided }: DecisionBarProps): ReactNode {
  const { can } = useConsole();
  const client = useQueryClient();
  const [intent, setIntent] = useState<Intent | null>(null);
  const [expiresIn, setExpiresIn] = useState<string>();
  const [waiving, setWaiving] = useState<Obligation | null>(null);
  const expiry = { value: expiresIn, onChange: setExpiresIn };

  const changed = isUnstarted(bundle) && bundle.binding !== seen.binding;
  const change = changed && <ChangeNotice seen={seen} bundle={bundle} onSeen={onSeen} />;
  const possible = (what: Intent): boolean => {
    if (what === "revoke") return bundle.viewer?.revoke.allowed === true;
    return !changed && (what === "approve" ? mayApprove(bundle) : bundle.viewer?.[what].allowed === true);
  };
  const begin = (what: Intent): (() => void) | undefined =>
    possible(what) ? () => setIntent(what) : undefined;
  const close = (): void => setIntent(null);
  const editor = useOverlayCode(EDITOR, intent === "revise", close);
  useKeys(keysOn ? { a: begin("approve"), r: begin("reject"), e: begin("revise") } : {});

  /** The person's own change needs no acknowledging. */
  function stay(result: Bundle): void {
    client.setQueryData(apiQuery("GET /actions/{id}", { params: { id: result.id } }).queryKey, result);
    onSeen(result);
    close();
  }

  function advance(result: Bundle): void {
    stay(result);
    onDecided(result);
  }

  const button = (what: Intent, label: string, key?: string): ReactNode => (
    <Button
      variant={what === "approve" ? "primary" : "secondary"}
      className="max-md:flex-1"
      aria-keyshortcuts={key}
      disabled={!possible(what)}
      onClick={begin(what)}
    >
      {label} {key && keysOn && <KeyHint>{key}</KeyHint>}
    </Button>
  );
  const deciding = isUnstarted(bundle) && can("action.decide");
  const revocable = bundle.status === "authorized" || bundle.approval.given > 0;
  const waivable = bundle.viewer?.waive.allowed ? bundle.obligations.find(isWaivable) : undefined;
  const dialog = { bundle, binding: seen.binding, change, onClose: close };

  return (
    <section aria-label="Decision" className="@container border-t bg-card">
      <div className="mx-auto max-w-6xl space-y-3 px-4 py-3 md:px-6">
        {intent === null && change}
        <div className="flex min-h-10 gap-x-6 gap-y-2 @max-2xl:flex-col @2xl:items-center">
          <div aria-live="polite" className="min-w-0 flex-1">
            {mayApprove(bundle) ? (
              <BindingSentence bundle={bundle} expiry={expiry} />
            ) : (
              <p className="max-h-[30dvh] overflow-y-auto font-medium">
                <FoldedText room={STANDING_CHARS}>{describeStanding(bundle)}</FoldedText>
              </p>
            )}
          </div>
          <div className="flex justify-end gap-2 empty:hidden">
            {revocable && possible("revoke") && button("revoke", "Revoke")}
            {waivable && (
              <Button className="max-md:flex-1" disabled={changed} onClick={() => setWaiving(waivable)}>
                Waive
              </Button>
            )}
            {deciding && button("revise", "Edit", "E")}
            {deciding && button("reject", "Reject", "R")}
            {deciding && button("approve", "Approve", "A")}
          </div>
        </div>
      </div>
      {waiving && <WaiveDialog bundle={bundle} obligation={waiving} onClose={() => setWaiving(null)} />}
      {intent === "approve" && <ApproveDialog {...dialog} expiry={expiry} onDone={advance} />}
      {intent === "reject" && <RejectDialog {...dialog} onDone={advance} />}
      {intent === "revoke" && <RevokeDialog bundle={bundle} onClose={close} onDone={stay} />}
      {editor && (
        <editor.EditDialog
          bundle={bundle}
          expiry={expiry}
          onClose={close}
          onRevised={stay}
          onDecided={advance}
        />
      )}
    </section>
  );
}
