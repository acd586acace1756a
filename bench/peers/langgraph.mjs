// LangGraph with its Postgres checkpointer and `sync` durability, in process: interrupt, resume, one more node.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Annotation, Command, END, interrupt, isInterrupted, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { measure } from "../measure.ts";

const State = Annotation.Root({ payload: Annotation(), approved: Annotation(), refunded: Annotation() });
let graph;
let orders = 0;

export async function open(databaseUrl) {
  const checkpointer = PostgresSaver.fromConnString(databaseUrl);
  await checkpointer.setup();
  graph = new StateGraph(State)
    .addNode("review", ({ payload }) => ({ approved: interrupt(payload).approved }))
    .addNode("pay", ({ payload, approved }) => ({ refunded: approved ? payload.order : null }))
    .addEdge(START, "review")
    .addEdge("review", "pay")
    .addEdge("pay", END)
    .compile({ checkpointer });
}

async function cycle() {
  const payload = { order: `A-${++orders}`, amount: 240, currency: "USD", reason: "damaged_in_transit" };
  const options = { configurable: { thread_id: randomUUID() }, durability: "sync" };
  assert.ok(isInterrupted(await graph.invoke({ payload }, options)));
  const { refunded } = await graph.invoke(new Command({ resume: { approved: true } }), options);
  assert.equal(refunded, payload.order);
}

export const cycles = (load) => measure(load, cycle);
