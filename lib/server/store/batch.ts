import { isOutage } from "./is-outage";

const MAX_BATCH = 32;
/** A batch that takes longer is probably waiting for one account's fence, and must not hold up the others. */
const PATIENCE_MS = 25;

interface Call<Input, Output> {
  input: Input;
  resolve: (output: Output) => void;
  reject: (error: unknown) => void;
}

/**
 * Sends calls that arrive while a statement is under way together in the next one. An idle process sends each
 * at once; a busy one pays for one round trip and one commit where it would pay for many.
 * `run` must give one output for each input, in order, and must change nothing if it fails.
 */
export function batched<Input, Output>(
  run: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const waiting: Call<Input, Output>[] = [];
  let busy = false;

  async function send(calls: Call<Input, Output>[], onAnswer?: () => void): Promise<void> {
    try {
      const outputs = await run(calls.map(({ input }) => input));
      if (outputs.length !== calls.length)
        throw new Error(`${calls.length} calls had ${outputs.length} answers`);
      // The next batch goes first, so that the database works on it while these are answered. The pool takes a tick.
      onAnswer?.();
      await new Promise((resolve) => process.nextTick(resolve));
      outputs.forEach((output, index) => calls[index]?.resolve(output));
    } catch (error) {
      // One faulty call must not fail its neighbours.
      if (calls.length > 1 && !isOutage(error)) await Promise.all(calls.map((call) => send([call])));
      else for (const { reject } of calls) reject(error);
    }
  }

  function sendNext(): void {
    busy = waiting.length > 0;
    if (!busy) return;
    let movedOn = false;
    function moveOn(): void {
      clearTimeout(impatience);
      if (!movedOn) sendNext();
      movedOn = true;
    }
    const impatience = setTimeout(moveOn, waiting.length > MAX_BATCH ? 0 : PATIENCE_MS);
    void send(waiting.splice(0, MAX_BATCH), moveOn).then(moveOn);
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (busy) return;
      busy = true;
      setImmediate(sendNext);
    });
}
