export type NotificationChange = never;
