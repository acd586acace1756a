import clsx from "clsx";
import type { ReactNode } from "react";
import { hasHidden, splitHidden } from "@/lib/domain/text/hidden-characters";

interface TextProps {
  children: string;
  /** For ids, refs and expressions. */
  mono?: boolean;
  className?: string;
}

/**
 * Shows text that a person or an agent wrote. It stays plain text, its hidden characters show as escapes,
 * and right-to-left writing in it cannot reorder the words around it.
 */
export function Text({ children, mono, className }: TextProps): ReactNode {
  return (
    <bdi dir="ltr" className={clsx("wrap-anywhere", mono && "font-mono text-sm", className)}>
      {hasHidden(children)
        ? splitHidden(children).map((part, index) =>
            part.hidden ? (
              <mark
                key={index}
                title="A hidden character, shown as its escape"
                className="rounded-xs border border-dashed border-unknown bg-unknown-wash px-0.5 font-mono text-[0.85em] font-medium text-unknown"
              >
                {part.escape}
              </mark>
            ) : (
              part.text
            ),
          )
        : children}
    </bdi>
  );
}
