import type { ReactNode } from "react";
import { Card, StepNumber } from "@/components/ui/card";
import { FoldedText } from "@/components/ui/folded-text";
import { Notice } from "@/components/ui/notice";
import { Tag } from "@/components/ui/tag";
import { Text } from "@/components/ui/text";
import type { Tone } from "@/components/ui/tone";
import type { Bundle } from "@/lib/contracts/bundle";
import type { Obligation } from "@/lib/contracts/obligation";
import type { Effect } from "@/lib/contracts/config";
import { Safeguards } from "./safeguards";

const EFFECTS: Record<Effect, { word: string; verb: string; tone: Tone }> = {
  allow: { word: "Allow", verb: "allows it", tone: "pass" },
  review: { word: "Review", verb: "asks for review", tone: "unknown" },
  deny: { word: "Deny", verb: "denies it", tone: "fail" },
};

export function EffectTag({ effect }: { effect: Effect }): ReactNode {
  return <Tag tone={EFFECTS[effect].tone}>{EFFECTS[effect].word}</Tag>;
}

/** A payload that does not fit is denied whatever the rules say. */
function misfitOf({ obligations }: Bundle): Obligation | undefined {
  return obligations.find(({ id, status }) => id === "bundle" && status === "fail");
}

/** The rules that matched, with those that decided the effect first. */
export function PolicyReasons({ bundle }: { bundle: Bundle }): ReactNode {
  const { effect, matched, errors } = bundle.policy_decision;
  const misfit = misfitOf(bundle);
  const rules = matched.toSorted((a, b) => Number(b.effect === effect) - Number(a.effect === effect));
  return (
    <div className="space-y-1.5">
      {misfit && (
        <Notice tone="fail">
          <FoldedText>{misfit.reason}</FoldedText>
        </Notice>
      )}
      {rules.length === 0 && errors.length === 0 && !misfit && (
        <p>No rule matched, so the account’s default {EFFECTS[effect].verb}.</p>
      )}
      {rules.map((rule) => (
        <div key={rule.id}>
          {rule.reason && (
            <p>
              <Text>{rule.reason}</Text>
            </p>
          )}
          <p className={rule.reason || rule.effect !== effect ? "text-sm text-faint" : undefined}>
            Rule <Text className="font-semibold">{rule.id}</Text>{" "}
            {rule.effect === effect ? EFFECTS[effect].verb : `${EFFECTS[rule.effect].verb}, but is outranked`}
            {rule.when ? (
              <>
                :{" "}
                <FoldedText mono room={200}>
                  {rule.when}
                </FoldedText>
              </>
            ) : (
              "."
            )}
          </p>
        </div>
      ))}
      {errors.map(({ rule, message }) => (
        <Notice key={rule} tone="unknown">
          Rule <Text className="font-semibold">{rule}</Text> could not be evaluated:{" "}
          <FoldedText>{message}</FoldedText>
        </Notice>
      ))}
    </div>
  );
}

export function PolicyPart({ bundle }: { bundle: Bundle }): ReactNode {
  const { effect, config_version: version } = bundle.policy_decision;
  const aside = (
    <>
      <span className="text-sm text-faint">
        {version === 0 ? "No config yet" : `Config version ${version}`}
      </span>
      <EffectTag effect={misfitOf(bundle) ? "deny" : effect} />
    </>
  );
  return (
    <Card title="Policy decision" mark={<StepNumber number={2} />} aside={aside}>
      <PolicyReasons bundle={bundle} />
      <Safeguards obligations={bundle.obligations} />
    </Card>
  );
}
