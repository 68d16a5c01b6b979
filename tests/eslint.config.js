import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The kit must run in any engine, so it may use no host's globals.
  { files: ["app/web/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "docs/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
