export type PasskeyChange = never;
