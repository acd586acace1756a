import type { Chore } from "../runtime/sweeper";

export const RETENTION_CHORES: Chore[] = [];
