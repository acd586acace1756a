import type { RouteTable } from "./route";

export const ERASURE_ROUTES = {} satisfies RouteTable;
