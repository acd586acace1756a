/** For reads that are too heavy to repeat on every pulse: made when the page opens, and when the person asks. */
export const READ_ONCE = { staleTime: "static", gcTime: 0 } as const;
