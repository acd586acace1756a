/** Rows of these tables wait for a chore or soon lapse, so a dump may have none. It must have some of every other. */
export const PASSING_TABLES = [
  "erasure_items",
  "log_queue",
  "presences",
  "secret_sweeps",
  "sign_in_failures",
  "uncounted_actions",
];
