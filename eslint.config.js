import js from "@eslint/js";
import jsxA11y from "eslint-plugin-jsx-a11y";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { readFileSync } from "node:fs";
import tseslint from "typescript-eslint";
import { importBoundaries } from "./scripts/import-boundaries.mjs";

const GIT_IGNORED = readFileSync(new URL(".gitignore", import.meta.url), "utf8")
  .split(/\s+/)
  .filter(Boolean);
const SOURCE = ["{app,components,lib}/**/*.{ts,tsx}", "proxy.ts"];
const TESTS = ["**/*.test.{ts,tsx}"];

const NO_RAW_HTML = {
  selector: [
    "JSXAttribute[name.name='dangerouslySetInnerHTML']",
    "Property[key.name='dangerouslySetInnerHTML']",
    "AssignmentExpression > MemberExpression.left[property.name=/^(inner|outer)HTML$/]",
    "MemberExpression[property.name='insertAdjacentHTML']",
  ].join(", "),
  message: "What agents and people write is shown as text, never as HTML.",
};

const NO_CLOCK_OR_CHANCE = {
  selector: [
    "NewExpression[callee.name='Date'][arguments.length=0]",
    "CallExpression[callee.name='Date']",
    "MemberExpression[object.name='Date'][property.name='now']",
    "MemberExpression[object.name='Math'][property.name='random']",
  ].join(", "),
  message: "The domain is pure: time and randomness are passed in.",
};

const IMPURE_GLOBALS = ["Buffer", "crypto", "fetch", "performance", "process", "setInterval", "setTimeout"];

export default defineConfig(
  globalIgnores(GIT_IGNORED),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-restricted-syntax": ["error", NO_RAW_HTML] },
  },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [tseslint.configs.recommended],
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: SOURCE,
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { obligo: { rules: { "import-boundaries": importBoundaries } } },
    rules: {
      "obligo/import-boundaries": "error",
      "max-lines": ["error", 300],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["{app,components}/**/*.{ts,tsx}"],
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
  },
  {
    files: ["lib/domain/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-syntax": ["error", NO_RAW_HTML, NO_CLOCK_OR_CHANCE],
      "no-restricted-globals": ["error", ...IMPURE_GLOBALS],
    },
  },
);
