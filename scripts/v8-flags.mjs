/** For the processes that run tests, whose code is mostly warm and seldom hot. The product runs without them. */
export const V8_FLAGS = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  // Every core is busy already, so helpers would only wait for each other.
  "--single-threaded-gc",
  // As in lib/server/runtime/tune-v8.ts.
  "--wasm-tiering-budget=1000000000",
  // Node 20 has no cheap optimizing compiler, and later versions do not have this flag.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=700000"] : []),
];
