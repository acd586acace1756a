import { z } from "zod";
import { pageOf } from "../fields";
import { FigureCase, FigureFilter, FigurePageQuery, Overview, PeriodQuery } from "../overview";
import type { RouteTable } from "./route";

const access = { to: "account", permission: "account.read" } as const;

export const OVERVIEW_ROUTES = {
  "GET /overview": { summary: "Read the figures of a period", access, query: PeriodQuery, reply: Overview },
  "GET /overview/cases": {
    summary: "List the actions behind a figure, newest first",
    access,
    query: FigurePageQuery,
    reply: pageOf(FigureCase),
  },
  "GET /overview/count": {
    summary: "Count the actions behind a figure",
    access,
    query: FigureFilter,
    reply: z.object({ count: z.int() }),
  },
} satisfies RouteTable;
