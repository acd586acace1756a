import { Socket } from "node:net";

const TICK_MS = 250;
/** Silence is counted in ticks, so that time in which this process was held up is not blamed on the database. */
const KNOCK_AFTER_TICKS = 4;
const GIVE_UP_AFTER_TICKS = 16;

export interface Watching {
  /** Whether anything is waiting for the database. */
  isExpecting: () => boolean;
  isOver: () => boolean;
  /** Opens a new connection on the socket, which a database that is merely busy will answer. */
  knock: (socket: Socket) => Promise<unknown>;
  onGivingUp: () => void;
}

export function unanswered(): Error {
  return Object.assign(new Error("Connection terminated, as the database is not answering"), {
    code: "ETIMEDOUT",
  });
}

/**
 * Gives sockets to a database. One that is frozen or cut off closes nothing, and enforces no time-out. So when it has
 * said nothing on any socket for 4 seconds, not even to a newcomer, all are cut, and new ones fail until it answers.
 */
export function watchSockets({ isExpecting, isOver, knock, onGivingUp }: Watching): () => Socket {
  const bytesHeard = new Map<Socket, number>();
  let quietTicks = 0;
  let knocking: Socket | undefined;
  const hasGivenUp = (): boolean => quietTicks >= GIVE_UP_AFTER_TICKS;

  function open(): Socket {
    const socket = new Socket();
    bytesHeard.set(socket, 0);
    return socket;
  }

  function heardAny(): boolean {
    let heard = false;
    for (const [socket, before] of bytesHeard) {
      heard ||= socket.bytesRead > before;
      if (socket.destroyed) bytesHeard.delete(socket);
      else bytesHeard.set(socket, socket.bytesRead);
    }
    return heard;
  }

  function tick(): void {
    const quiet = !heardAny() && (hasGivenUp() || isExpecting());
    quietTicks = quiet ? quietTicks + 1 : 0;
    if (quietTicks === GIVE_UP_AFTER_TICKS) {
      onGivingUp();
      for (const socket of bytesHeard.keys()) socket.destroy(unanswered());
    } else if (isOver()) {
      clearInterval(ticking);
      knocking?.destroy();
    } else if (quietTicks >= KNOCK_AFTER_TICKS && (knocking?.destroyed ?? true)) {
      const socket = (knocking = open());
      knock(socket).catch(() => socket.destroy());
    }
  }

  const ticking = setInterval(tick, TICK_MS).unref();
  return () => {
    const socket = open();
    // Once its owner is listening for errors.
    if (hasGivenUp()) process.nextTick(() => socket.destroy(unanswered()));
    return socket;
  };
}
