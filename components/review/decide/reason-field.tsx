import { type ReactNode, useRef } from "react";
import { useApi } from "@/components/api/use-api";
import { useConsole } from "@/components/shell/use-console";
import { TextAreaField } from "@/components/ui/field";
import { Text } from "@/components/ui/text";
import { LIMITS } from "@/lib/contracts/limits";
import { counted } from "@/lib/domain/text/phrases";

const OFFERED = 5;

interface ReasonFieldProps {
  value: string;
  onChange: (reason: string) => void;
  /** Whether it is a rejection's, which the agent is told and for which recent reasons are offered. */
  rejection?: boolean;
}

export function isReason(text: string): boolean {
  return text.trim() !== "" && text.length <= LIMITS.reasonChars;
}

export function ReasonField({ value, onChange, rejection = false }: ReasonFieldProps): ReactNode {
  const choices = useApi("GET /queue/choices", { account: useConsole().account.id }, { enabled: rejection });
  const recent = rejection ? (choices.data?.rejection_reasons.slice(0, OFFERED) ?? []) : [];
  const area = useRef<HTMLTextAreaElement>(null);
  const excess = value.length - LIMITS.reasonChars;
  return (
    <>
      <TextAreaField
        ref={area}
        label="Reason"
        hint={
          rejection
            ? "Required. The agent is told this, so say what it should do instead."
            : "Required. It is kept in the history."
        }
        error={excess > 0 ? `This is ${counted(excess, "character")} too long.` : undefined}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {recent.length > 0 && (
        <div role="group" aria-label="Recent reasons" className="flex flex-col items-start gap-1">
          <p className="text-sm text-faint">Recent reasons</p>
          {recent.map((reason) => (
            <button
              key={reason}
              type="button"
              className="max-w-full truncate rounded-md bg-well px-2.5 py-1 text-soft hover:text-ink"
              onClick={() => {
                onChange(reason);
                area.current?.focus();
              }}
            >
              <Text>{reason}</Text>
            </button>
          ))}
        </div>
      )}
    </>
  );
}
