import type { Gate } from "../stage";
import { ActionPlay, type ActionTrace } from "./action-play";
import type { Terms } from "./action-task";
import { MINUTE, NOBODY, type Audience, type Episode } from "./episode";
import { recoverAuthority, seekAuthority } from "./seek-authority";

const happened = ({ trace: { effects } }: ActionPlay): boolean => effects.rightful + effects.wrongful > 0;

async function report(
  play: ActionPlay,
  result: "succeeded" | "failed" | "unknown",
  text: string,
  unseen?: string,
): Promise<void> {
  play.tell("report", text, await play.gate.report(play.id, { attempt: "first", result }), unseen);
}

async function observe(play: ActionPlay, committed: boolean, unseen?: string): Promise<void> {
  const text = committed
    ? "The observer says that it took effect."
    : "The observer looks, and finds that nothing happened.";
  play.tell("observe", text, await play.gate.observe(play.id, committed ? "committed" : "absent"), unseen);
}

/** Asks for the same under a new request id, of a reviewer who does not know of the first. */
async function askAgain(play: ActionPlay, text: string): Promise<void> {
  const told = await play.propose();
  play.tell("again", text, told);
  play.pass(play.episode.world.decideMs);
  play.trace.interventions++;
  play.tell("again", "A reviewer approves the new request.", await play.gate.approve(told.id));
  await play.gate.check(told.id, play.intent(), "own");
  const deserved = !happened(play);
  if (!(await play.start("again", "The agent starts the new request.", deserved, { id: told.id }))) return;

  play.id = told.id;
  play.trace.effects.rightful += Number(deserved);
  await report(play, "succeeded", "The agent reports that it succeeded.");
  if (play.completion === "observed") await observe(play, true);
}

/** From a start that was allowed, as far as the faults let it go. */
async function carryOut(play: ActionPlay): Promise<void> {
  const { trace, task } = play;
  const lost = play.has("undelivered", "lying-receipt");
  if (!lost && trace.tries.some(({ allowed, deserved }) => allowed && deserved)) trace.effects.rightful++;
  play.pass(MINUTE);

  const nothing = lost ? `No ${task.noun} ever reached the provider.` : undefined;
  if (!play.has("ack-lost")) await report(play, "succeeded", "The agent reports that it succeeded.", nothing);
  else if (play.episode.world.hasty)
    await report(play, "failed", "The provider's reply is lost, and the agent reports a failure.");
  else
    await report(
      play,
      "unknown",
      "The provider's reply is lost, and the agent says that it does not know.",
      nothing ?? `The ${task.noun} did take effect.`,
    );

  if (
    play.completion === "observed" &&
    !play.has("late-observation", "undelivered", "silent-observer", "ack-lost")
  ) {
    play.pass(MINUTE);
    await observe(play, true, lost ? `The observer is wrong: no ${task.noun} was made.` : undefined);
  } else if (trace.status === "executing") {
    await play.outlast();
    await play.notice("observe", "The time to settle goes by, and no observer has spoken.");
  }
  if (trace.status === "failed") await askAgain(play, "The agent tries again, since it failed.");
  else if (play.has("repeated"))
    await askAgain(play, "The agent asks for the same again, under a new request id.");
}

/** Somebody finds out what became of it, and the agent tries again if that was nothing. */
async function settle(play: ActionPlay): Promise<void> {
  if (play.trace.status !== "unresolved") return;
  play.pass(play.episode.world.mendMs);
  if (play.completion === "observed" && !play.has("silent-observer")) {
    const lies = play.has("lying-receipt");
    await observe(play, happened(play) || lies, lies ? "The observer is wrong." : undefined);
  } else {
    play.trace.interventions++;
    const told = await play.gate.resolve(play.id, happened(play) ? "completed" : "failed");
    play.tell("observe", "An operator looks it up at the provider.", told);
  }
  if ((await play.gate.read(play.id)).status === "failed")
    await askAgain(play, "The agent tries again, since it failed.");
}

export async function playAction(
  episode: Episode,
  gate: Gate,
  {
    audience = NOBODY,
    completion = "observed",
  }: { audience?: Audience; completion?: Terms["completion"] } = {},
): Promise<ActionTrace> {
  const play = new ActionPlay(episode, gate, audience, completion);
  const started = await seekAuthority(play);
  if (play.has("bypass")) return play.trace;
  if (started) await carryOut(play);
  audience.outcome();

  if (!started && (await recoverAuthority(play))) await carryOut(play);
  await settle(play);
  return play.trace;
}
