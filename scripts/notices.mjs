// A build holds copies of other people's code, whose licences ask that their notices go with it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./run.mjs";

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third.?party)(?!.*\.([cm]?[jt]s|json|map)$)/i;
const PREFACE = "This folder holds code from the packages below, each under its own licence.";

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folders of the packages that these files belong to. Paths are from the project's root. */
export function packagesOf(files) {
  const folders = files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].map((folder) => join(ROOT, folder));
}

function findPackage(name, from) {
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`The package ${name} is not installed.`);
  return findPackage(name, dirname(from));
}

/** Those packages, and all that they depend on. */
export function withDependencies(folders) {
  const found = new Set(folders);
  for (const folder of found) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {}))
      found.add(findPackage(name, folder));
  }
  return [...found];
}

function textsIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").trim());
}

/** Some packages ship no text, and only name their licence. */
function noticeOf(folder) {
  const { name, version, license, author } = manifestOf(folder);
  const title = version ? `${name} ${version}` : name;
  const texts = textsIn(folder);
  if (texts.length > 0) return { title, text: texts.join("\n\n") };
  if (!license) throw new Error(`${title} states no licence, so it cannot be bundled.`);
  return { title, text: `Licence: ${license}${author ? `\nAuthor: ${author.name ?? author}` : ""}` };
}

/** The packages that Next carries within itself, and of which it may put any into the pages. */
export function packagesWithinNext() {
  const compiled = join(ROOT, "node_modules/next/dist/compiled");
  return readdirSync(compiled)
    .flatMap((name) =>
      name.startsWith("@") ? readdirSync(join(compiled, name)).map((each) => join(name, each)) : name,
    )
    .map((name) => join(compiled, name))
    .filter((folder) => existsSync(join(folder, "package.json")) && textsIn(folder).length > 0);
}

/** Packages with the same text share one entry. */
export function writeNotices(outdir, packages) {
  const titles = new Map();
  for (const { title, text } of packages.toSorted().map(noticeOf)) {
    titles.set(text, new Set(titles.get(text)).add(title));
  }
  const entries = [...titles].map(([text, sharing]) => `${[...sharing].join("\n")}\n\n${text}`);
  const rule = `\n\n${"=".repeat(80)}\n\n`;
  writeFileSync(join(ROOT, outdir, "THIRD-PARTY-NOTICES.txt"), `${[PREFACE, ...entries].join(rule)}\n`);
}
