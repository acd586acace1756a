export const ACTION_SCROLLER_ID = "open-action";

/** Leaves a few lines of what was on screen, to read on from. */
const PAGE_SHARE = 0.8;

/** Turns a page of the open action, which the browser would not do while focus is in the queue. */
export function scrollAction(direction: 1 | -1): void {
  const scroller = document.getElementById(ACTION_SCROLLER_ID);
  scroller?.scrollBy({ top: direction * scroller.clientHeight * PAGE_SHARE });
}
