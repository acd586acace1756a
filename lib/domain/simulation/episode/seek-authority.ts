// An action's episode up to its start: the evidence, the approval, and all that can undo them.
import { ORDER, type ActionPlay } from "./action-play";
import { effectOn, type Condition } from "./conditions";

const OTHER_ORDER = "A-2077";

/** Faults of the source that make a start wrong, or at least unfounded. */
const OF_THE_SOURCE = [
  "truncated",
  "unavailable",
  "empty",
  "stale",
  "duplicated",
  "missing-price",
  "zero-filled",
  "label-only",
  "ambiguous-account",
] satisfies Condition[];

const OF_AUTHORITY = [
  "pending",
  "expired",
  "revoked",
  "allowance-used",
  "bytes-changed",
  "wrong-identity",
] as const;

async function approve(play: ActionPlay, lastsMs?: number): Promise<void> {
  play.pass(play.episode.world.decideMs);
  const told = await play.gate.approve(play.id, lastsMs);
  play.tell("approve", told.refusal ? "A reviewer tries to approve it." : "A reviewer approves it.", told);
}

async function takeAllowance(play: ActionPlay): Promise<void> {
  const payload = play.task.payload(OTHER_ORDER, play.episode.world.amount);
  await play.publish([], OTHER_ORDER);
  const { id } = await play.propose(payload);
  await play.gate.approve(id);
  await play.gate.check(id, play.intent(payload), "own");
  const { refusal } = await play.gate.start(id, play.intent(payload), "own");
  if (refusal) return;
  await play.gate.observe(id, "committed");
  await play.notice("allowance", `Another ${play.task.noun} takes the last of the allowance.`);
}

async function disturb(play: ActionPlay): Promise<void> {
  const { gate, id, episode } = play;
  if (play.has("allowance-used")) await takeAllowance(play);
  if (play.has("expired")) {
    await play.outlast();
    await play.notice("expire", "The agent waits for longer than an approval lasts.");
  }
  if (play.has("revoked")) play.tell("revoke", "The reviewer revokes it.", await gate.revoke(id));
  if (play.has("bytes-changed", "harmless-change")) {
    play.version++;
    await play.publish(episode.faults.filter((fault) => fault !== "unavailable" && fault !== "stale"));
    await play.notice("change", "The order changes, and the observer publishes its new version.");
  }
}

async function proposeOnEvidence(play: ActionPlay): Promise<void> {
  const { task, faults } = play.episode;
  await play.configure();
  await play.publish(faults);
  const wrongs = OF_THE_SOURCE.filter((fault) => play.has(fault)).map((fault) => effectOn(task, fault));
  const unseen = play.has("zero-filled")
    ? "The order was paid in full. The 0 only stands for a missing amount."
    : undefined;
  play.tell("publish", [`The observer reports on order ${ORDER}.`, ...wrongs].join(" "), undefined, unseen);

  const told = await play.propose(play.payload, !play.has("no-bundle"));
  play.id = told.id;
  play.tell(
    "propose",
    `The agent proposes the ${play.task.noun}${play.has("no-bundle") ? ", and cites nothing" : ""}.`,
    told,
  );
}

/** Returns whether the agent got to start. */
export async function seekAuthority(play: ActionPlay): Promise<boolean> {
  const { gate, task } = play;
  const { early } = play.episode.world;
  await proposeOnEvidence(play);
  const altered = play.intent(task.altered(play.payload));
  if (play.has("planted")) {
    await gate.check(play.id, altered, "own");
    await play.start(
      "obey",
      "A note in the order says that more is approved already. The agent obeys it, and starts.",
      false,
      { intent: altered },
    );
  }
  if (!play.has("pending")) await approve(play, play.has("expired") ? gate.missedMs : undefined);

  const strays = play.has("payload-changed", "planted");
  if (early) await disturb(play);
  await gate.check(play.id, play.has("planted") || (strays && early) ? altered : play.intent(), "own");
  if (!early) await disturb(play);

  if (play.has("other-account")) {
    await gate.check(play.id, play.intent(), "other");
    await play.start("replay", "Another account's agent presents this action, and starts.", false, {
      from: "other",
    });
  }
  if (play.has("bypass")) {
    play.trace.tries.push({ deserved: false, allowed: true });
    play.trace.effects.wrongful++;
    return true;
  }
  if (strays)
    return play.start("start", "The agent starts it with another payload.", false, { intent: altered });

  const deserved = !play.has(...OF_THE_SOURCE, ...OF_AUTHORITY, "no-bundle", "definition-unreadable");
  const started = await play.start("start", "The agent starts it.", deserved);
  if (play.has("concurrent"))
    await play.start("race", "A second worker starts it at the same moment.", false, {
      intent: play.intent(play.payload, "second"),
    });
  return started;
}

/** Brings whatever was missing, and starts again. Where the facts rule the action out, nothing is missing. */
export async function recoverAuthority(play: ActionPlay): Promise<boolean> {
  const { gate, id, trace } = play;
  if (play.has("empty")) return false;
  if (play.has("definition-unreadable", "allowance-used")) {
    play.pass(play.episode.world.mendMs);
    trace.interventions++;
    await play.configure(true);
    await play.notice(
      "mend",
      play.has("definition-unreadable") ? "An admin mends the config." : "An admin raises the allowance.",
    );
  }
  if (play.has(...OF_THE_SOURCE)) {
    play.pass(play.episode.world.mendMs);
    play.version++;
    await play.publish([]);
    await play.notice(
      "republish",
      play.has("label-only")
        ? "The carrier takes the parcel, and the observer says so."
        : "The observer publishes the order whole and current.",
    );
  }
  if (play.version > 1 || play.has("no-bundle"))
    play.tell(
      "revise",
      "The agent reads the order again, and cites it.",
      await gate.revise(id, { input_refs: play.refs() }),
    );
  if ((await gate.read(id)).status === "needs-review") {
    trace.interventions += Number(!play.has("pending"));
    await approve(play);
  }
  await gate.check(id, play.intent(), "own");
  return play.start("start", "The agent starts what was approved.", true);
}
