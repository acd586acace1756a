// Made-up runs in tau-bench's format. As in real ones, calls share their ids.

export const says = (role: string, content: string) => ({ role, content });

export const toolCall = (name: string, payload: object, id = "call_1") => ({
  id,
  type: "function",
  function: { name, arguments: JSON.stringify(payload) },
});

export const calls = (...toolCalls: object[]) => ({
  role: "assistant",
  content: null,
  tool_calls: toolCalls,
});

export const result = (content: string, id = "call_1") => ({ role: "tool", tool_call_id: id, content });

/** Two look-ups and a cancellation. */
export function recordedRun({ reservation = "AB12CD" } = {}) {
  return {
    task_id: 3,
    trial: 0,
    traj: [
      says("user", "Please cancel my trip to Zürich."),
      calls(toolCall("get_reservation", { reservation_id: "XY34ZW" })),
      result('{"cabin": "business"}'),
      calls(toolCall("get_reservation", { reservation_id: reservation })),
      result('{"cabin": "economy"}'),
      says("assistant", `Shall I cancel ${reservation}?`),
      says("user", "Yes, cancel it."),
      calls(toolCall("cancel_reservation", { reservation_id: reservation })),
    ],
  };
}
