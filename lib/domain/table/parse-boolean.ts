const TRUE = /^(?:true|t|yes|y|1|on|wahr|waar|ja|vrai|oui|s[iíì]|sim|verdadero|vero|[✓✔☑])$/iu;
const FALSE = /^(?:false|f|no|n|0|off|falsch|onwaar|nein|nee|faux|non|não|falso|[✗✘☐])$/iu;

export function parseBoolean(text: string): boolean | undefined {
  if (TRUE.test(text)) return true;
  return FALSE.test(text) ? false : undefined;
}
