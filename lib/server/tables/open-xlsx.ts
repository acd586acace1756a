import { posix } from "node:path";
import { REPORT_LIMITS } from "@/lib/contracts/report-limits";
import { fileProblem, Unreadable } from "@/lib/domain/table/problem";
import { detached } from "@/lib/domain/table/written";
import type { Sheet } from "./sheet";
import type { TableFile } from "./table-file";
import { numberStyle, type NumberStyle } from "./xlsx-number";
import { type Shared, xlsxRows } from "./xlsx-rows";
import { type Attributes, RichText, type XmlHandlers, xmlReader } from "./xml-reader";
import { damagedWorkbook, openZip, type ZipArchive } from "./zip-archive";

interface Relation {
  id: string | undefined;
  /** The end of its type's URL, such as "worksheet". */
  kind: string;
  path: string;
}

/** Above Excel's own limit of 65,490 cell formats. */
const MAX_ELEMENTS = 200_000;

async function parsePart(zip: ZipArchive, path: string | undefined, handlers: XmlHandlers): Promise<void> {
  if (path === undefined || !zip.has(path)) return;
  const reader = xmlReader(handlers);
  for await (const piece of zip.read(path, REPORT_LIMITS.workbookPartBytes)) reader.write(piece);
  reader.end();
}

/** The attributes of the elements with these names, in their order. */
async function elementsOf(
  zip: ZipArchive,
  path: string | undefined,
  ...names: string[]
): Promise<[string, Attributes][]> {
  const found: [string, Attributes][] = [];
  await parsePart(zip, path, {
    open(name, attributes) {
      if (names.includes(name) && found.push([name, attributes]) > MAX_ELEMENTS)
        throw damagedWorkbook(`it has too many of <${name}>`);
    },
  });
  return found;
}

async function relationsOf(zip: ZipArchive, part: string): Promise<Relation[]> {
  const { dir, base } = posix.parse(part);
  const elements = await elementsOf(zip, posix.join(dir, "_rels", `${base}.rels`), "Relationship");
  return elements.map(([, { Id, Type = "", Target = "" }]) => ({
    id: Id,
    kind: posix.basename(Type),
    path: posix.resolve("/", dir, Target).slice(1),
  }));
}

async function readStrings(zip: ZipArchive, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  await parsePart(zip, path, {
    open: (name) => rich.open(name),
    close: (name, text) =>
      name === "si" ? void strings.push(detached(rich.take())) : rich.close(name, text),
  });
  return strings;
}

async function readStyles(zip: ZipArchive, path: string | undefined): Promise<NumberStyle[]> {
  const elements = await elementsOf(zip, path, "numFmt", "cellXfs", "xf");
  // Before cellXfs come the formats of named styles, and after it those of conditional formatting.
  const start = elements.findIndex(([name]) => name === "cellXfs");
  const named = (wanted: string, among: typeof elements): Attributes[] =>
    among.filter(([name]) => name === wanted).map(([, each]) => each);
  const codes = new Map(
    named("numFmt", elements.slice(0, start)).map((format) => [
      format.numFmtId,
      format.formatCode?.slice(0, 255),
    ]),
  );
  return named("xf", elements.slice(start)).map(({ numFmtId }) =>
    numberStyle(Number(numFmtId), codes.get(numFmtId)),
  );
}

export async function openXlsx(file: TableFile): Promise<Sheet[]> {
  const zip = await openZip(file);
  const path =
    (await relationsOf(zip, "")).find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";
  const elements = path.endsWith(".xml") ? await elementsOf(zip, path, "sheet", "workbookPr") : [];
  const listed = elements.filter(([name]) => name === "sheet").map(([, attributes]) => attributes);
  if (listed.length === 0) {
    throw new Unreadable(
      fileProblem(
        "The file is a zip archive, but not an XLSX workbook. Unpack it, or save it as XLSX or CSV.",
      ),
    );
  }
  if (listed.length > REPORT_LIMITS.sheets) {
    throw new Unreadable(fileProblem(`The workbook has more than ${REPORT_LIMITS.sheets} sheets.`));
  }

  const relations = await relationsOf(zip, path);
  const pathOf = (wanted: string): string | undefined => relations.find(({ kind }) => kind === wanted)?.path;
  const shared: Shared = {
    strings: await readStrings(zip, pathOf("sharedStrings")),
    styles: await readStyles(zip, pathOf("styles")),
    is1904: elements.some(([, { date1904 }]) => date1904 === "1" || date1904 === "true"),
  };

  return listed.flatMap((attributes): Sheet[] => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const relation = relations.find((each) => each.id === id);
    if (!relation) throw damagedWorkbook("a sheet is missing");
    if (relation.kind !== "worksheet") return [];
    return [
      {
        name: attributes.name ?? "",
        format: "xlsx",
        encoding: null,
        delimiter: null,
        hidden: (attributes.state ?? "visible") !== "visible",
        rows: (notes) => xlsxRows(zip.read(relation.path, REPORT_LIMITS.sheetBytes), shared, notes),
      },
    ];
  });
}
