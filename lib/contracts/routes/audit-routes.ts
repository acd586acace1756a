import type { RouteTable } from "./route";

export const AUDIT_ROUTES = {} satisfies RouteTable;
