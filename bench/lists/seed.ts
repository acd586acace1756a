import { newAccount, type Server } from "@/test/account";
import { OWNER } from "@/test/sign-in";
import { CONFIG, play, proposalOf, STORIES } from "./stories";

export const REVIEWER = { ...OWNER, email: "reviewer@example.com" };
/** Nothing is ever ready for one. */
export const AUDITOR = { ...OWNER, email: "auditor@example.com" };

/** Each agent's tenths of a story's copies. */
const AGENTS = { "support-bot": 6, "billing-agent": 3, "night-shift": 1 };

/** An action that was made through the API. Its order and run are numbers that occur nowhere else. */
export interface Seed {
  id: string;
  copies: number;
  order: string;
  run: string;
}

/** Plays each story once for each agent, in a new account. */
export async function plantSeeds(server: Server): Promise<Seed[]> {
  const shop = await newAccount(server, CONFIG);
  const finance = await shop.person(["reviewer"], ["finance"]);
  await shop.admin.call("POST /people", {
    body: { ...REVIEWER, name: "Reviewer", roles: ["reviewer", "operator", "manager"], groups: [] },
  });
  await shop.admin.call("POST /people", {
    body: { ...AUDITOR, name: "Auditor", roles: ["auditor"], groups: [] },
  });

  const seeds: Seed[] = [];
  for (const [name, tenths] of Object.entries(AGENTS)) {
    const agent = await shop.key(name);
    for (const story of STORIES) {
      const [order, run] = [String(990_000_000 + seeds.length), String(880_000_000 + seeds.length)];
      const input_refs = story.amount > 100 ? [{ ref: `tickets/${order}`, excerpt: "It came cracked." }] : [];
      const more = { request_id: `call-${order}`, run_id: `run-${run}`, input_refs };
      const action = await shop.propose(proposalOf(story, order), more, agent);
      await play(story, { shop, agent, finance, action });
      seeds.push({ id: action.id, copies: (story.copies * tenths) / 10, order, run });
    }
  }
  return seeds;
}
