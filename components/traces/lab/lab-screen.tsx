"use client";

import { RotateCcw } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { PageLink } from "@/components/datasets/page-link";
import { PANEL_CLASS, Section } from "@/components/settings/section";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { binomial } from "@/lib/domain/lab/binomial";
import { LAB_LIMITS, readChance, readTrials } from "@/lib/domain/lab/read-settings";
import { TracesFrame } from "../traces-frame";
import { DistributionView } from "./distribution-view";
import { START, useLabSettings } from "./use-lab-settings";

function Lab(): ReactNode {
  const [{ p, n, k }, change] = useLabSettings();
  // As a key, so that a reset also ends playing.
  const [resets, setResets] = useState(0);
  const chance = useMemo(() => readChance(p), [p]);
  const trials = useMemo(() => readTrials(n), [n]);
  const distribution = useMemo(
    () => (chance.ok && trials.ok ? binomial(chance.value, trials.value) : null),
    [chance, trials],
  );

  function reset(): void {
    change(START);
    setResets(resets + 1);
  }
  return (
    <Section
      wide
      title="Probability lab"
      lead="If each of n runs passed one property with the chance p, independently, how many would pass? It reads no traces."
      actions={
        <Button onClick={reset}>
          <RotateCcw /> Reset
        </Button>
      }
    >
      <div className={`${PANEL_CLASS} space-y-4 p-4 md:px-6`}>
        <div className="grid grid-cols-2 gap-3">
          <TextField
            label="Chance of a pass, p"
            hint="From 0 to 1, or a percentage"
            inputMode="decimal"
            autoComplete="off"
            value={p}
            error={chance.ok ? undefined : chance.refusal.detail}
            onChange={(event) => change({ p: event.target.value })}
          />
          <TextField
            label="Runs, n"
            hint={`From 1 to ${LAB_LIMITS.trials}`}
            inputMode="numeric"
            autoComplete="off"
            value={n}
            error={trials.ok ? undefined : trials.refusal.detail}
            onChange={(event) => change({ n: event.target.value })}
          />
        </div>
        {distribution ? (
          <DistributionView
            key={resets}
            {...distribution}
            position={Math.min(/^\d+$/.test(k) ? Number(k) : 0, distribution.outcomes.length - 1)}
            onMove={(passes) => change({ k: String(passes) })}
          />
        ) : (
          <p className="grid h-92 place-items-center text-soft">The distribution needs a valid p and n.</p>
        )}
      </div>
      <Notice>
        <strong className="font-semibold">The lab cannot give joint rates.</strong> One rate does not say
        which runs passed. If 14 of 20 runs reach their goal and 14 keep to a property, anything from 8 to 14
        did both, and multiplying the rates would assume that the two are independent. For the real overlap,{" "}
        <PageLink to="/traces">open a cohort</PageLink> and read its joint table of outcome against property.
      </Notice>
    </Section>
  );
}

export function LabScreen(): ReactNode {
  return (
    <TracesFrame>
      <Lab />
    </TracesFrame>
  );
}
