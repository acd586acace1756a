import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "border-transparent bg-accent-fill text-white shadow-xs hover:brightness-110",
  secondary: "bg-card text-ink shadow-xs hover:bg-well",
  danger: "border-transparent bg-fail-fill text-white shadow-xs hover:brightness-110",
  ghost: "border-transparent text-soft hover:bg-well hover:text-ink",
};

const SIZES = { md: "h-8 px-3 max-md:h-10", sm: "h-7 px-2 text-sm", icon: "size-7 max-md:size-9" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For a link that should look like a button. */
export function buttonClass({ variant = "secondary", size = "md" }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap",
    "disabled:pointer-events-none disabled:opacity-50 [&_svg]:size-3.5 [&_svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
  );
}

interface ButtonProps extends ComponentProps<"button">, Look {
  /** Shows a spinner and takes no clicks. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  busy,
  disabled,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      disabled={busy === true || disabled}
      className={clsx(buttonClass({ variant, size }), className)}
      {...rest}
    >
      {busy && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}

export const LINK_CLASS =
  "rounded-xs font-medium text-accent underline decoration-accent/35 underline-offset-2 hover:decoration-accent";

/** A button that sits in a line of text. */
export function TextButton({ className, ...rest }: ComponentProps<"button">): ReactNode {
  return <button type="button" className={clsx(LINK_CLASS, "text-left font-sans", className)} {...rest} />;
}

/** The key that does the same as the control it is in. */
export function KeyHint({ children }: { children: string }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="rounded-sm border border-current/30 px-1 font-sans text-xs font-normal max-md:hidden"
    >
      {children}
    </kbd>
  );
}
