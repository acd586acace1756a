import { Problem, PROBLEMS } from "@/lib/contracts/problem";
import type { Description, Operation } from "./operations";
import type { Reply } from "./send";

const PROBLEM = "application/problem+json";
/** OTLP has these in place of 422. */
const OTLP_STATUSES = [415, ...Object.values(PROBLEMS).map(({ status }) => status)];

function faultOfProblem({ status, text }: Reply): string | undefined {
  const { data: problem } = Problem.safeParse(JSON.parse(text));
  if (!problem) return "is no problem document";
  if (problem.status !== status || PROBLEMS[problem.code].status !== status)
    return "has another code's status";
  return problem.detail.trim() === "" ? "does not say why" : undefined;
}

/** How a reply departs from the route's description. The database is up, so no 503 has an excuse. */
export function faultOfReply(
  { misfit }: Description,
  { responses }: Operation,
  reply: Reply,
): string | undefined {
  const { status, type, text } = reply;
  if (status >= 500) return "is a failure of the server";
  if (status >= 400 && type === PROBLEM) return faultOfProblem(reply);
  if (status >= 400 && !OTLP_STATUSES.includes(status)) return "has an undocumented status";
  const content = responses[status < 400 ? status : "default"]?.content[type];
  if (!content) return `has an undocumented status, or the undocumented type "${type}"`;
  return content.schema && misfit(content.schema, JSON.parse(text));
}
