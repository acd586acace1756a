import type { OVERVIEW_ROUTES } from "@/lib/contracts/routes/overview-routes";
import { listFigure } from "@/lib/server/overview/list-figure";
import { countFigure } from "@/lib/server/overview/count-figure";
import { getOverview } from "@/lib/server/overview/get-overview";
import type { Handlers } from "../handler";

export const OVERVIEW_HANDLERS: Handlers<keyof typeof OVERVIEW_ROUTES> = {
  "GET /overview": ({ runtime, member, query }) => getOverview(runtime, member, query),
  "GET /overview/cases": ({ runtime, member, query }) => listFigure(runtime, member, query),
  "GET /overview/count": ({ runtime, member, query }) => countFigure(runtime, member, query),
};
