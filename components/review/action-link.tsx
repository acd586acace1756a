import type { ComponentProps, ReactNode } from "react";
import { useConsole } from "@/components/shell/use-console";
import { showAction } from "./review-url";

/** Opens an action beside the queue as it stands. A click with a modifier key opens a new tab as usual. */
export function ActionLink({
  actionId,
  children,
  ...link
}: { actionId: string } & ComponentProps<"a">): ReactNode {
  const { href } = useConsole();
  return (
    <a
      href={href("/review", { action: actionId })}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        showAction(actionId, "push");
      }}
      {...link}
    >
      {children}
    </a>
  );
}
