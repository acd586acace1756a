// The entry of an agent's process. It plays many stories at once, and in each the reviewer's part too.
import { openLedger } from "../ledger";
import { play, type Job, type World } from "./stories";
import { openWire, type Access } from "./wire";

export interface AgentSettings {
  folder: string;
  name: string;
  access: Access;
}

export interface EffectWanted {
  action: string;
  id: string;
  operation: string;
}

export type ToAgent =
  | { type: "job"; job: Job }
  | { type: "published"; ref: string; version: number }
  | { type: "acted"; call: number };

export type FromAgent =
  | { type: "done"; serial: number }
  | { type: "act"; call: number; wanted: EffectWanted };

const { folder, name, access }: AgentSettings = JSON.parse(String(process.env.SOAK_AGENT));
const versions = new Map<string, number>();
const calls = new Map<number, () => void>();
let lastCall = 0;

const tell = (message: FromAgent): unknown => process.send?.(message);

const world: World = {
  wire: openWire(access, openLedger(folder, name)),
  versionOf: (ref) => versions.get(ref) ?? 1,
  act: ({ id, request_id: action, proposed_action: { operation } }) =>
    new Promise((resolve) => {
      calls.set(++lastCall, resolve);
      tell({ type: "act", call: lastCall, wanted: { action, id, operation } });
    }),
};

process.on("disconnect", () => process.exit());
process.on("message", (message: ToAgent) => {
  switch (message.type) {
    case "job":
      // A story that throws ends the process, and with it the run.
      return void play(message.job, world).then(() => tell({ type: "done", serial: message.job.serial }));
    case "published":
      return void versions.set(message.ref, message.version);
    case "acted":
      calls.get(message.call)?.();
      return void calls.delete(message.call);
  }
});
