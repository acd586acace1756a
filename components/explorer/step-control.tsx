import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/ui/button";

/** Long enough to read a step. */
const STEP_MS = 2000;

interface StepControlProps {
  current: number;
  count: number;
  /** Says where it stands. */
  label?: string;
  stepMs?: number;
  onStep: (index: number) => void;
}

export function StepControl(props: StepControlProps): ReactNode {
  const { current, count, label = `Step ${current + 1} of ${count}`, stepMs = STEP_MS, onStep } = props;
  // Playing ends as soon as anything else moves to another step.
  const [playedTo, setPlayedTo] = useState<number | null>(null);
  const atEnd = current === count - 1;
  if (playedTo !== null && (playedTo !== current || atEnd)) setPlayedTo(null);
  const playing = playedTo !== null;

  function playFrom(index: number): void {
    onStep(index);
    setPlayedTo(index);
  }
  const advance = useEffectEvent(() => playFrom(current + 1));
  useEffect(() => {
    if (playedTo === null) return;
    const timer = setTimeout(advance, stepMs);
    return () => clearTimeout(timer);
  }, [playedTo, stepMs]);

  // Not `disabled`, which would drop the focus at either end.
  const mover = (name: string, icon: ReactNode, to: number): ReactNode => {
    const possible = to >= 0 && to < count;
    return (
      <Button
        size="icon"
        aria-label={name}
        title={name}
        aria-disabled={!possible}
        className="aria-disabled:opacity-50"
        onClick={() => possible && onStep(to)}
      >
        {icon}
      </Button>
    );
  };
  return (
    <div className="flex items-center gap-1">
      <span className="mr-auto font-semibold tabular-nums">{label}</span>
      {mover("Previous step", <ChevronLeft />, current - 1)}
      <Button
        size="sm"
        className="w-18 max-md:h-9"
        onClick={() => (playing ? setPlayedTo(null) : playFrom(atEnd ? 0 : current))}
      >
        {playing ? <Pause /> : <Play />} {playing ? "Pause" : "Play"}
      </Button>
      {mover("Next step", <ChevronRight />, current + 1)}
    </div>
  );
}
