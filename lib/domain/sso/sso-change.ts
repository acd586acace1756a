export type SsoChange = never;
