import type { Chore } from "../runtime/sweeper";

export const NOTIFICATION_CHORES: Chore[] = [];
