import type { RouteTable } from "./route";

export const CHANGE_REQUEST_ROUTES = {} satisfies RouteTable;
