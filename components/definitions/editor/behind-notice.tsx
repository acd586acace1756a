import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Text } from "@/components/ui/text";
import type { Definition } from "@/lib/contracts/definition";
import { VersionChanges } from "../definition-versions";
import type { Working } from "./work-store";

interface BehindNoticeProps {
  current: Definition;
  working: Working;
  onAnswer: () => void;
}

/** Shown when somebody has saved since the work began. Until it is answered, the server refuses to save. */
export function BehindNotice({ current, working, onAnswer }: BehindNoticeProps): ReactNode {
  const { version, saved_by } = current;
  function answer(keep: "mine" | "theirs"): void {
    if (keep === "mine") working.change((work) => ({ ...work, baseVersion: version }));
    else working.discard();
    onAnswer();
  }
  return (
    <div className="space-y-2">
      <Notice tone="unknown" role="alert">
        <Text>{saved_by.name}</Text> saved version {version} while you were editing. Saving yours would undo
        the changes below.
        <div className="mt-2 flex flex-wrap gap-2">
          <Button size="sm" onClick={() => answer("mine")}>
            Go on with mine
          </Button>
          <Button size="sm" onClick={() => answer("theirs")}>
            Discard mine and take theirs
          </Button>
        </div>
      </Notice>
      <VersionChanges since={working.work.baseVersion} version={current} />
    </div>
  );
}
