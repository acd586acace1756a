import type { Chore } from "../runtime/sweeper";

export const LOG_CHORES: Chore[] = [];
