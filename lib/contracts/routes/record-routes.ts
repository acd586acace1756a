import { z } from "zod";
import { AnyObject, pageOf } from "../fields";
import { AddFileQuery, AddText, Material, MaterialFilter, MaterialLine } from "../material";
import {
  Entry,
  HistoryQuery,
  ProvenanceQuery,
  ResolvedState,
  StateQuery,
  SubjectFilter,
  SubjectLine,
} from "../record";
import type { Download, RouteTable } from "./route";

const add = { to: "account", permission: "material.add" } as const;
const material = { to: "account", permission: "material.read" } as const;
const read = { to: "account", permission: "statement.take-part" } as const;

export const RECORD_ROUTES = {
  "POST /materials": {
    summary: "Keep a text for good. The same again answers 200",
    access: add,
    body: AddText,
    reply: Material,
    creates: "once",
  },
  "POST /materials/files": {
    summary: "Keep an email (.eml) or a text file for good. The same again answers 200",
    access: add,
    query: AddFileQuery,
    file: "material",
    reply: Material,
    creates: "once",
  },
  "GET /materials": {
    summary:
      "List materials, newest first. Without `statement.inspect`: one's own, and the mail of one's parties",
    access: material,
    query: MaterialFilter,
    reply: pageOf(MaterialLine),
  },
  "GET /materials/{id}": { summary: "Read a material", access: material, reply: Material },
  "GET /materials/{id}/bytes": {
    summary: "Download a material as it arrived",
    access: material,
    download: true,
    reply: z.custom<Download>(),
  },
  "GET /subjects": {
    summary: "List the subjects of which the viewer can see a record, by id",
    access: read,
    query: SubjectFilter,
    reply: pageOf(SubjectLine),
  },
  "GET /subjects/{id}/state": {
    summary: "Resolve a subject's state for a business date, a knowledge time and a viewer",
    access: read,
    query: StateQuery,
    reply: ResolvedState,
  },
  "GET /subjects/{id}/history": {
    summary: "List every record of a subject that the viewer can see, newest first",
    access: read,
    query: HistoryQuery,
    reply: pageOf(Entry),
  },
  "GET /provenance": {
    summary: "Export a subject's records as W3C PROV-JSON",
    access: read,
    query: ProvenanceQuery,
    reply: AnyObject,
  },
} satisfies RouteTable;
