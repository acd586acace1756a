import { refund, unique, type TestAccount } from "@/test/account";
import { loadClient } from "./load-client";
import { quantile } from "./measure";

const PROPOSAL_EVERY_MS = 50;

/** Proposes at a steady rate during some work, without waiting for replies, so that a stall cannot hide. */
export async function whileProposing(
  url: string,
  shop: TestAccount,
  work: () => Promise<unknown>,
): Promise<{ ms: number; waits: number[] }> {
  const call = loadClient(url, shop.agent.headers);
  const replies: Promise<number>[] = [];
  async function propose(): Promise<number> {
    const sent = performance.now();
    await call("POST /actions", { body: { request_id: unique(), proposed_action: refund(5) } });
    return performance.now() - sent;
  }
  const timer = setInterval(() => replies.push(propose()), PROPOSAL_EVERY_MS);
  const began = performance.now();
  await work().finally(() => clearInterval(timer));
  return { ms: performance.now() - began, waits: await Promise.all(replies) };
}

/** The median, the 99th percentile and the slowest. */
export const gate = (waits: number[]): string =>
  [0.5, 0.99, 1].map((share) => quantile(waits, share).toFixed(0)).join(" / ");
