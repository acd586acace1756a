export type ErasureChange = never;
