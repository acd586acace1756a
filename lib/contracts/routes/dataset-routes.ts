import { z } from "zod";
import { Dataset, DatasetVersion, FileQuery, PublishDataset, PushDataset, StoredFile } from "../dataset";
import { pageOf, PageQuery } from "../fields";
import { TableSettings } from "../table";
import type { Download, RouteTable } from "./route";

const list = { to: "account", permission: "dataset.list" } as const;
const read = { to: "account", permission: "report.inspect" } as const;
const write = { to: "account", permission: "dataset.write" } as const;

export const DATASET_ROUTES = {
  "POST /datasets/{name}/versions": {
    summary: "Upload a file and make it the dataset's current version, in one step",
    access: write,
    query: PushDataset,
    file: "table",
    reply: Dataset,
  },
  "POST /files": {
    summary: "Upload a file and see how it reads. No report changes until a dataset publishes it",
    access: write,
    query: FileQuery,
    file: "table",
    reply: StoredFile,
  },
  "GET /files/{digest}": {
    summary: "See how a file reads, with any settings",
    access: read,
    query: TableSettings,
    reply: StoredFile,
  },
  "GET /files/{digest}/bytes": {
    summary: "Download a file exactly as it was uploaded",
    access: read,
    download: true,
    reply: z.custom<Download>(),
  },
  "PUT /datasets/{name}": {
    summary: "Make an uploaded file the current version, or declare the dataset's coverage afresh",
    access: write,
    body: PublishDataset,
    reply: Dataset,
  },
  "GET /datasets": {
    summary: "List datasets by name",
    access: list,
    query: PageQuery,
    reply: pageOf(Dataset),
  },
  "GET /datasets/{name}": { summary: "Read a dataset's current version", access: list, reply: Dataset },
  "GET /datasets/{name}/versions": {
    summary: "List what has been published of a dataset, newest first",
    access: list,
    query: PageQuery,
    reply: pageOf(DatasetVersion),
  },
} satisfies RouteTable;
