import type { DefinitionDocument } from "@/lib/contracts/definition";
import type { Report } from "@/lib/contracts/report";
import type { RequestOf } from "@/lib/contracts/routes";
import { unique, type TestAccount } from "./account";
import type { ApiClient } from "./api-client";

const HEADER = "sale,customer,quantity,price\n";
/** 30 + 45 + 25 = 100. */
export const SALES = `${HEADER}S1,K1,3,10\nS2,K2,1,45\nS3,K1,5,5\n`;
/** S2 has no price, which leaves 55. */
export const SALES_WITH_A_GAP = SALES.replace("1,45", "1,");
export const NO_SALES = HEADER;

export const TAKINGS: DefinitionDocument = {
  title: "Takings",
  tables: {
    sales: { key: "sale", columns: { sale: "text", customer: "text", quantity: "number", price: "number" } },
  },
  measures: [{ id: "takings", tool: "total", from: "sales", value: "quantity * price" }],
};

type ReleaseBody = RequestOf<"POST /reports/{id}/release">["body"];

/** The steps of a report, through the API. `request` and `release` give the reply; the others throw on a refusal. */
export function reporting({ admin, agent, observer }: TestAccount) {
  const params = ({ id }: Pick<Report, "id">) => ({ id });
  const read = (report: Pick<Report, "id">, by: ApiClient = admin) =>
    by.call("GET /reports/{id}", { params: params(report), query: { wait: "60s" } });

  async function request(
    definition = "takings",
    more?: Partial<RequestOf<"POST /reports">["body"]>,
    by: ApiClient = agent,
  ) {
    const current = await admin.call("GET /definitions/{name}", { params: { name: definition } });
    const inputs = Object.fromEntries(current.inputs.map(({ table, digest }) => [table, digest]));
    return by.send("POST /reports", { body: { request_id: unique(), definition, inputs, ...more } });
  }

  return {
    read,
    request,
    push: (file: BlobPart, query?: RequestOf<"POST /datasets/{name}/versions">["query"], name = "sales") =>
      observer.call("POST /datasets/{name}/versions", { params: { name }, query, file: new Blob([file]) }),
    declare: (body: RequestOf<"PUT /datasets/{name}">["body"], name = "sales") =>
      observer.call("PUT /datasets/{name}", { params: { name }, body }),
    define: (document: object = TAKINGS, name = "takings") =>
      admin.call("PUT /definitions/{name}", { params: { name }, document: JSON.stringify(document) }),
    async run(definition?: string) {
      const { status, body } = await request(definition);
      if (status !== 201) throw new Error(`The run was answered ${status}: ${JSON.stringify(body)}`);
      return read(body);
    },
    release: (
      report: Report,
      audience: ReleaseBody["audience"],
      more?: Partial<ReleaseBody>,
      by: ApiClient = admin,
    ) =>
      by.send("POST /reports/{id}/release", {
        params: params(report),
        body: { result: report.result?.receipt.result ?? "", audience, ...more },
      }),
    open: (report: Pick<Report, "id">, by: ApiClient) =>
      by.call("POST /reports/{id}/openings", { params: params(report) }),
    events: async (report: Pick<Report, "id">) =>
      (await admin.call("GET /reports/{id}/events", { params: params(report), query: { limit: 200 } })).items,
  };
}
