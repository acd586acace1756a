import type { Config } from "tailwindcss";

/** The values are in app/globals.css. `edge` outlines controls, a `wash` lies behind text and a `fill` behind white. */
const COLORS = [
  ...["page", "card", "well", "raised", "line", "edge", "ink", "soft", "faint"],
  ...["accent", "accent-wash", "accent-fill", "pass", "pass-wash"],
  ...["fail", "fail-wash", "fail-fill", "unknown", "unknown-wash"],
];

export default {
  content: ["./app/**/*.{ts,tsx}", "./components/**/*.{ts,tsx}"],
  theme: {
    extend: {
      colors: Object.fromEntries(COLORS.map((name) => [name, `var(--${name})`])),
      fontFamily: {
        sans: ["Inter Variable", "system-ui", "sans-serif"],
        mono: ["JetBrains Mono Variable", "ui-monospace", "monospace"],
      },
      fontSize: {
        xs: ["0.6875rem", "1rem"],
        sm: ["0.75rem", "1.125rem"],
        base: ["0.8125rem", "1.25rem"],
        lg: ["0.9375rem", "1.375rem"],
        xl: ["1.25rem", "1.75rem"],
      },
    },
  },
} satisfies Config;
