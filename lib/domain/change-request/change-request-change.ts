export type ChangeRequestChange = never;
