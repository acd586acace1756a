import { ChannelKind } from "@/lib/contracts/notification-channel";
import { NOTIFICATION_LIMITS } from "@/lib/contracts/notification-limits";
import type { NotificationRoute, SaveRoute } from "@/lib/contracts/notification-route";
import { invalid, ok, refuse, type Result } from "@/lib/contracts/result";
import { meaningOf, routeErrors, routeWarnings } from "@/lib/domain/notification/check-route";
import { notFound } from "../../access/admit";
import type { Member } from "../../access/caller";
import type { Runtime } from "../../runtime/runtime";
import { changeAccount } from "../../store/change-account";
import { newId } from "../../store/ids";
import { readRoute } from "../stored-route";
import { knownNames } from "./list-routes";

/** Adds a route, or replaces the one that is named. */
export function saveRoute(
  runtime: Runtime,
  member: Member,
  replaced: string | null,
  route: SaveRoute,
): Promise<Result<NotificationRoute>> {
  const where = { accountId: member.account };
  return changeAccount(runtime, member, async ({ tx, record }) => {
    const routes = await tx.notificationRoute.findMany({ where });
    if (replaced !== null && !routes.some(({ id }) => id === replaced)) return notFound("route");
    if (replaced === null && routes.length >= NOTIFICATION_LIMITS.routes)
      return refuse(
        "conflict",
        `An account can have ${NOTIFICATION_LIMITS.routes} routes. Delete one first.`,
      );
    const channels = await tx.notificationChannel.findMany({ where });
    const [first, ...others] = routeErrors(
      route,
      new Map(channels.map(({ id, kind }) => [id, ChannelKind.parse(kind)])),
    );
    if (first) return invalid(first, ...others);
    if (routes.some((other) => other.id !== replaced && meaningOf(readRoute(other)) === meaningOf(route)))
      return refuse(
        "conflict",
        "There is a route just like this already. Change that one, or make this differ.",
      );

    const id = replaced ?? newId("rte");
    const data = { topic: route.topic, document: JSON.stringify(route), lastNote: null, quietUntil: null };
    await tx.notificationRoute.upsert({ where: { id }, create: { id, ...where, ...data }, update: data });
    await record({ type: "route.saved", route: id, document: route });
    return ok({ id, ...route, warnings: routeWarnings(route, await knownNames(tx, member.account)) });
  });
}
