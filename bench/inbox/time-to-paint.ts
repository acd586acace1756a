import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import type { QueueLine } from "@/lib/contracts/queue";

const GIVE_UP_MS = 20_000;

interface Painted {
  ms: number;
  /** All that the open action said in that frame. */
  text: string;
}

/**
 * Runs in the page. It marks the heading for Element Timing as soon as that is in the document, which is before
 * it is drawn. Chromium then reports when the frame that first showed it reached the screen.
 */
function watchFor({ summary, giveUpMs }: { summary: string; giveUpMs: number }): {
  painted: Promise<Painted>;
} {
  const painted = new Promise<Painted>((resolve, reject) => {
    const over = new AbortController();
    let [pressedAt, text] = [NaN, ""];
    addEventListener("keydown", ({ timeStamp }) => (pressedAt = timeStamp), {
      capture: true,
      signal: over.signal,
    });

    const changes = new MutationObserver(() => {
      const heading = document.querySelector("article header h2");
      if (heading?.textContent !== summary) return;
      heading.setAttribute("elementtiming", summary);
      text = heading.closest("article")?.textContent ?? "";
      changes.disconnect();
    });
    changes.observe(document.body, { childList: true, subtree: true });

    const paints = new PerformanceObserver((entries) => {
      const [first] = entries.getEntries();
      if (first) resolve({ ms: first.startTime - pressedAt, text });
      paints.disconnect();
      over.abort();
    });
    paints.observe({ type: "element" });
    setTimeout(() => reject(new Error(`"${summary}" was never painted`)), giveUpMs);
  });
  return { painted };
}

/** Presses a key, and gives the milliseconds from that to the frame that shows the next action's whole bundle. */
export async function timeToPaint(page: Page, key: string, next: QueueLine): Promise<number> {
  const watch = await page.evaluateHandle(watchFor, { summary: next.summary, giveUpMs: GIVE_UP_MS });
  await page.keyboard.press(key);
  const { ms, text } = await watch.evaluate(({ painted }) => painted);
  for (const part of [next.id, "Input refs", "Policy decision", "Exact payload", "Approval", "Execution"])
    assert.ok(text.includes(part), `The frame that showed "${next.summary}" lacked "${part}"`);
  return ms;
}
