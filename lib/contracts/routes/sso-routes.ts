import type { RouteTable } from "./route";

export const SSO_ROUTES = {} satisfies RouteTable;
