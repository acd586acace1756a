// The requests that a reviewer's inbox makes while it is open, as Chromium's network panel lists them.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";
import { PULSE_MS, RefreshPace } from "@/components/shell/refresh-pace";
import { type Call, loadClient } from "../load-client";

const PRESENCE_EVERY_PULSES = 4;
const READ_AHEAD_EVERY_PULSES = 22;
const BROWSER_CONNECTIONS = 6;

export interface Seat {
  url: string;
  account: string;
  headers: Record<string, string>;
  /** The action that is open, and those above and below it. */
  open: string;
  neighbours: string[];
}

/** With an empty cache: the page, then every script and style that it names. */
export async function loadPage({ url, headers }: Seat): Promise<void> {
  async function download(path: string): Promise<string> {
    const reply = await fetch(url + path, { headers });
    assert.equal(reply.status, 200, path);
    return reply.text();
  }
  const files = new Set((await download("/review")).match(/\/_next\/static\/[\w/.-]+\.(?:js|css)/g));
  assert.ok(files.size > 0, "The page names no scripts");
  await Promise.all([...files].map(download));
}

function readAction(call: Call, id: string): Promise<unknown> {
  const params = { id };
  return Promise.all([
    call("GET /actions/{id}", { params }).then((action) => assert.equal(action.id, id)),
    call("GET /actions/{id}/related", { params }),
    call("GET /actions/{id}/facts", { params }),
  ]);
}

function readScreen(call: Call, { account, open }: Seat): Promise<unknown> {
  return Promise.all([
    call("GET /me", {}),
    call("GET /queue/counts", { account }),
    call("GET /desk/counts", { account }),
    call("GET /reports/counts", { account }),
    call("GET /queue", { account, query: { view: "ready", limit: 100 } }).then(({ items }) =>
      assert.ok(items.length > 0, "The queue is empty"),
    ),
    readAction(call, open),
  ]);
}

/** Keeps a console open until the signal. `onRefresh` is told how long each reading of the screen took. */
export async function keepOpen(
  seat: Seat,
  closing: AbortSignal,
  onRefresh: (ms: number) => void,
): Promise<void> {
  const { account } = seat;
  const call = loadClient(seat.url, seat.headers, new Pool(seat.url, { connections: BROWSER_CONNECTIONS }));
  const pace = new RefreshPace();
  for (let pulses = 0; !closing.aborted; pulses++) {
    const { token } = await call("GET /pulse", { account });
    const [began, resting] = [performance.now(), sleep(PULSE_MS)];
    if (pace.isDue(token, began)) {
      pace.refreshed(token, began);
      await readScreen(call, seat);
      const tookMs = performance.now() - began;
      pace.took(tookMs);
      onRefresh(tookMs);
    }
    if (pulses % PRESENCE_EVERY_PULSES === 0)
      await call("PUT /presence", { account, body: { action_id: seat.open } });
    if (pulses % READ_AHEAD_EVERY_PULSES === 0)
      await Promise.all(seat.neighbours.map((id) => readAction(call, id)));
    await resting;
  }
}
