import { getHeapStatistics, setFlagsFromString } from "node:v8";

const LARGE_HEAP_BYTES = 160e6;
const LOOK_EVERY_MS = 1000;

const QUICK = ["--heap-growing-percent=50", "--no-optimize-for-size"];
const THRIFTY = ["--heap-growing-percent=20", "--optimize-for-size"];

/**
 * With memory to spare, V8 lets the heap grow to four times what is live before it collects. Collecting much sooner
 * and packing what is left costs speed, so that is kept for a heap that is large, as with thousands of waiting agents.
 */
function paceCollections(): void {
  let inForce: string[] | undefined;
  function look(): void {
    const flags = getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES ? THRIFTY : QUICK;
    if (flags !== inForce) for (const flag of flags) setFlagsFromString(flag);
    inForce = flags;
  }
  look();
  setInterval(look, LOOK_EVERY_MS).unref();
}

/** Call it no sooner than need be, because once any flag has changed, Node compiles its own modules afresh. */
export function tuneV8(): void {
  // Prisma's query compiler is 3 MB of WebAssembly that runs once for each shape of query. By default V8 takes
  // that for hot code, and spends a quarter of a start's CPU time on optimizing it.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  // Having seen a crowd of waits outlive a collection, V8 would put all that a request makes straight among the old.
  setFlagsFromString("--no-allocation-site-pretenuring");
  paceCollections();
}
