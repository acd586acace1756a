import type {
  CancelAction,
  DecideAction,
  GiveVerdict,
  ResolveAction,
  WaiveObligation,
  ReportOutcome,
  ReviseAction,
  RevokeAction,
  StartAction,
} from "@/lib/contracts/action-commands";
import type { Party } from "@/lib/contracts/fields";
import type { JsonObject } from "@/lib/contracts/json";
import type { RecordObservation } from "@/lib/contracts/observation";
import type { Confirmation } from "@/lib/contracts/passkey-assertion";
import type { Result } from "@/lib/contracts/result";
import type { Progress } from "../progress";
import type { World } from "../world";

/** Who gives a command. That they hold the role for it has been established before. */
export interface Commander {
  party: Party & { id: string };
  groups: readonly string[];
  /** What the server made of their passkey's answer to this command, if they sent one. */
  confirmation?: Result<Confirmation>;
}

interface Inputs {
  decide: DecideAction;
  revoke: RevokeAction;
  revise: ReviseAction;
  cancel: CancelAction;
  start: StartAction;
  report: ReportOutcome;
  judge: GiveVerdict;
  waive: WaiveObligation;
  observe: RecordObservation & { /** Its id. */ observation: string };
  resolve: ResolveAction;
  reveal: { revision: number; payload: JsonObject };
}

export type CommandType = keyof Inputs;

export type Order<Type extends CommandType = CommandType> = {
  [Each in Type]: { type: Each; input: Inputs[Each] };
}[Type];

export type Command<Type extends CommandType = CommandType> = Order<Type> & { by: Commander };

/** Gives the action after the command, which is the same `progress` if there was nothing to do. */
export type CommandRule<Type extends CommandType> = (
  progress: Progress,
  command: Command<Type>,
  world: World,
) => Result<Progress>;
