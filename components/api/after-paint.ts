/** A frame reaches the screen some time after it is painted, and on a small machine more work would hold it up. */
const TO_SCREEN_MS = 60;

/** Runs once what is being rendered now has been drawn, unless the returned function is called first. */
export function afterPaint(run: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => (timer = setTimeout(run, TO_SCREEN_MS)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
