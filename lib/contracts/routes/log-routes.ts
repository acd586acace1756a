import type { RouteTable } from "./route";

export const LOG_ROUTES = {} satisfies RouteTable;
