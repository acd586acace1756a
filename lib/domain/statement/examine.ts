import type { ChangeSet, DurableRecord, Subject } from "@/lib/contracts/record";
import type { Form } from "@/lib/contracts/statement-contract";
import { fitContract, type Fitted, type Misfit } from "../contract/fit-contract";
import { formFor } from "../contract/forms";
import { partiesWith, type Listed } from "../directory/directory";
import { canSee } from "../record/standing";
import { wordsOf } from "../text/tokens";
import { changeOf } from "./change-set";
import { groundQuotes, type Ground } from "./ground";
import { readStrength, type Strength } from "./read-strength";
import { partySubject, thingSubject } from "./reads";
import { resolveField, resolveSpeaker } from "./resolve-parties";
import type { Statement, World } from "./statement";

/** A candidate, read against its materials and the directory. It holds no verdicts: verifiers give those. */
export interface Perusal {
  statement: Statement;
  world: World;
  fields: Fitted[];
  misfit: Misfit | null;
  grounds: Ground[];
  parties: Map<string, ReturnType<typeof resolveField>>;
  speaker: ReturnType<typeof resolveSpeaker>;
  /** The parties for which the submitter may submit. */
  principals: Listed[];
  strength: Strength;
  /** What the words bear out. Undefined while they are unplaced, or if the contract has no such form. */
  form: Form | undefined;
  /** The record that the candidate corrects or withdraws, if the submitter can see it. */
  amended: DurableRecord | undefined;
  subject: Subject | null;
}

export interface Examined extends Perusal {
  change: ChangeSet | null;
}

function formOf(
  { candidate }: Statement,
  world: World,
  { placed, reading }: Strength,
  amended: DurableRecord | undefined,
): Form | undefined {
  if (!placed) return undefined;
  if (candidate.withdraws !== undefined) return reading === "withdrawn" ? amended?.form : undefined;
  const form = candidate.form && formFor(candidate.form, reading, world.contract.document.forms);
  // Hedged words must not take the place of a firm record.
  return candidate.corrects === undefined || form === candidate.form ? form : undefined;
}

export function examine(statement: Statement, world: World): Examined {
  const { candidate, submitter } = statement;
  const contract = world.contract.document;
  const { fields, misfit } = fitContract(contract, candidate);
  const grounds = groundQuotes(candidate, fields, world);
  const parties = new Map(
    grounds
      .filter(({ field }) => field?.entry.type === "party")
      .map((ground) => [ground.name, resolveField(statement, world, ground)]),
  );
  const principals = partiesWith(world.directory, [submitter.handle]);
  const viewer = principals.map(({ id }) => id);
  const amended = world.records.find(
    (record) => record.id === (candidate.corrects ?? candidate.withdraws) && canSee(viewer, record),
  );
  const strength = readStrength(statement, world, grounds, {
    names: ({ name }) => parties.get(name)?.spans ?? [],
    // A withdrawal has no values of its own, but may well repeat those that it withdraws.
    words:
      candidate.withdraws === undefined ? [] : (amended?.terms ?? []).flatMap(({ shown }) => wordsOf(shown)),
  });

  const about = fields.find(({ name }) => name === contract.subject);
  const aboutParty = parties.get(contract.subject)?.party;
  const named = aboutParty
    ? partySubject(aboutParty)
    : about && about.entry.type !== "party" && thingSubject(about.name, about.value);
  const perusal: Perusal = {
    statement,
    world,
    fields,
    misfit,
    grounds,
    parties,
    speaker: resolveSpeaker(statement, world, grounds),
    principals,
    strength,
    form: formOf(statement, world, strength, amended),
    amended,
    subject: (candidate.withdraws === undefined ? named : amended?.subject) || null,
  };
  return { ...perusal, change: changeOf(perusal) };
}
