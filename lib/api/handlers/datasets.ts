import type { DATASET_ROUTES } from "@/lib/contracts/routes/dataset-routes";
import { downloadFile, getFile } from "@/lib/server/datasets/get-file";
import { getDataset, listDatasets, listDatasetVersions } from "@/lib/server/datasets/list-datasets";
import { publishDataset, pushDataset } from "@/lib/server/datasets/publish-dataset";
import { storeFile } from "@/lib/server/datasets/store-file";
import type { Handlers } from "../handler";

export const DATASET_HANDLERS: Handlers<keyof typeof DATASET_ROUTES> = {
  "POST /datasets/{name}/versions": ({ runtime, member, params, query, file }) =>
    pushDataset(runtime, member, params.name, { ...query, bytes: file }),
  "POST /files": ({ runtime, member, query, file }) =>
    storeFile(runtime, member, { filename: query.filename, bytes: file }),
  "GET /files/{digest}": ({ runtime, member, params, query, disconnected }) =>
    getFile(runtime, member, params.digest, { settings: query, signal: disconnected() }),
  "GET /files/{digest}/bytes": ({ runtime, member, params }) => downloadFile(runtime, member, params.digest),
  "PUT /datasets/{name}": ({ runtime, member, params, body }) =>
    publishDataset(runtime, member, params.name, body),
  "GET /datasets": ({ runtime, member, query }) => listDatasets(runtime, member, query),
  "GET /datasets/{name}": ({ runtime, member, params }) => getDataset(runtime, member, params.name),
  "GET /datasets/{name}/versions": ({ runtime, member, params, query }) =>
    listDatasetVersions(runtime, member, params.name, query),
};
