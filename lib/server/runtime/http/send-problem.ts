import type { ServerResponse } from "node:http";
import { type Problem, type ProblemCode, PROBLEMS } from "@/lib/contracts/problem";

/** For the few answers that are given before a request reaches the API or the pages. */
export function sendProblem(response: ServerResponse, code: ProblemCode, detail: string): void {
  const problem: Problem = { type: `urn:obligo:problem:${code}`, ...PROBLEMS[code], code, detail };
  response.writeHead(problem.status, { "content-type": "application/problem+json" });
  response.end(JSON.stringify(problem));
}
