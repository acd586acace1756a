import { standing, SYSTEM } from "../obligation/history";
import { advance, type Progress } from "./advance";
import { heldUntil } from "./findings";
import { expiryOf } from "./reassess";
import { isHeld, recordsOf, type Statement, type World } from "./statement";

/** Assesses a held statement on the directory, rules and records as they are now. */
export function catchUp(statement: Statement, world: World): Progress {
  const progress = { statement, events: [] };
  if (!isHeld(statement)) return progress;

  const { expiresAt } = statement;
  if (world.now >= expiresAt) {
    const closing = expiryOf(expiresAt < heldUntil(statement, world));
    const event = (after: Statement) => ({ type: "statement.expired", data: standing(after) }) as const;
    return advance(progress, { at: expiresAt, by: SYSTEM, facts: { closing }, event }, world);
  }
  return advance(
    progress,
    {
      at: world.now,
      by: SYSTEM,
      facts: {},
      cause:
        recordsOf(world, statement.subject) === statement.recordsSeen ? "config-changed" : "source-changed",
      quiet: true,
      event: (after) => ({ type: "statement.reassessed", data: standing(after) }),
    },
    world,
  );
}
