import type { RouteTable } from "./route";

export const PASSKEY_ROUTES = {} satisfies RouteTable;
