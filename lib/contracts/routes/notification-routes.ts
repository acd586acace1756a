import type { RouteTable } from "./route";

export const NOTIFICATION_ROUTES = {} satisfies RouteTable;
