import { OctagonPause, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { HaltDialog } from "./halt-dialog";

export function HaltButton({ halted, size }: { halted: boolean; size?: "sm" }): ReactNode {
  // What was asked for, so that a colleague's change cannot turn an open dialog into its opposite.
  const [wanted, setWanted] = useState<boolean | null>(null);
  return (
    <>
      <Button variant={halted ? "primary" : "secondary"} size={size} onClick={() => setWanted(!halted)}>
        {halted ? <Play /> : <OctagonPause className="text-fail" />}
        {halted ? "Resume" : "Halt the account"}
      </Button>
      {wanted !== null && <HaltDialog halted={wanted} onClose={() => setWanted(null)} />}
    </>
  );
}
