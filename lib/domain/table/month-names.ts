const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt"];

let months: Map<string, number | undefined> | undefined;

function fold(word: string): string {
  return word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function namesIn(language: string): [string, number][] {
  const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, index) => [fold(format.format(Date.UTC(2000, index))), index + 1]);
}

/** Each name, and each beginning of three letters or more that only one month has. */
function indexMonths(): Map<string, number | undefined> {
  const index = new Map<string, number | undefined>([
    ["mrz", 3],
    ["mrt", 3],
  ]);
  for (const [name, month] of LANGUAGES.flatMap(namesIn)) {
    for (let length = 3; length <= name.length; length++) {
      const start = name.slice(0, length);
      index.set(start, index.has(start) && index.get(start) !== month ? undefined : month);
    }
  }
  return index;
}

/** From 1 to 12. */
export function monthNamed(word: string): number | undefined {
  months ??= indexMonths();
  return months.get(word.toLowerCase()) ?? months.get(fold(word));
}
