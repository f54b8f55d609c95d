// Patterns are relative to the repository's root, where ESLint is run.
import js from "@eslint/js";
import globals from "globals";

const VIEWER = "mcp-server/src/main/resources/viewer/**";
const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: [VIEWER], languageOptions: { globals: globals.node } },
  {
    files: [VIEWER],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...MARKUP_SINKS.map((property) => ({ property, message: "Use dom.js." }))],
    },
  },
];
