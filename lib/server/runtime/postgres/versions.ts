/** The oldest major version of PostgreSQL that Obligo runs on. */
export const OLDEST_MAJOR = 15;
