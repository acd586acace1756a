import pg from "pg";
import type { Logger } from "pino";

const CHANNEL = "obligo_wakeups";
const RECONNECT_MS = 1000;
/** Under load, topics that arrive within this time of the last NOTIFY share the next one. */
const COALESCE_MS = 10;
/** A NOTIFY carries at most 8,000 bytes, and a topic is under 80. */
const TOPICS_PER_NOTIFY = 100;

export interface Listener {
  /** Tells the other processes. A lost message costs only time, since waiters recheck. */
  announce(topic: string): void;
  close(): Promise<void>;
}

/** The process's one LISTEN connection, which also sends its notifications and reconnects by itself. */
export async function openListener(
  options: pg.ClientConfig,
  log: Logger,
  onTopic: (topic: string) => void,
): Promise<Listener> {
  const pending = new Set<string>();
  let connected: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let sending = false;
  let closed = false;

  async function connect(): Promise<void> {
    const client = new pg.Client(options);
    client.on("error", (error) => {
      if (client === connected) log.warn(`The connection for wake-ups was lost: ${error.message}`);
    });
    client.on("end", () => {
      connected = undefined;
      if (!closed) retry = setTimeout(() => void connect(), RECONNECT_MS).unref();
    });
    client.on("notification", ({ payload = "" }) => {
      payload.split(" ").forEach(onTopic);
    });
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      connected = client;
    } catch {
      await client.end();
    }
    if (closed) await client.end();
  }

  async function send(): Promise<void> {
    sending = true;
    while (pending.size > 0) {
      const topics = [...pending].slice(0, TOPICS_PER_NOTIFY);
      for (const topic of topics) pending.delete(topic);
      await connected?.query("SELECT pg_notify($1, $2)", [CHANNEL, topics.join(" ")]).catch(() => undefined);
      if (pending.size < TOPICS_PER_NOTIFY) await new Promise((resolve) => setTimeout(resolve, COALESCE_MS));
    }
    sending = false;
  }

  await connect();
  return {
    announce(topic): void {
      pending.add(topic);
      if (!sending) void send();
    },
    async close(): Promise<void> {
      closed = true;
      clearTimeout(retry);
      await connected?.end();
    },
  };
}
