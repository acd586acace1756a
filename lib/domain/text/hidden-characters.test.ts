import { expect, it } from "vitest";
import { escapeHidden } from "./hidden-characters";

it.each([
  ["pay\u202Egpj.exe", "pay\\u202Egpj.exe"],
  ["a\u200Bb\u00A0c\u0000", "a\\u200Bb\\u00A0c\\u0000"],
  ["tag\u{E0041}", "tag\\u{E0041}"],
  ["over\rwritten", "over\\u000Dwritten"],
  ["two lines\r\n\tand שלום", "two lines\r\n\tand שלום"],
])("escapeHidden shows %j as %j", (text, shown) => expect(escapeHidden(text)).toBe(shown));
