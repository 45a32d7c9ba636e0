import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["root/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["e2e/**"], languageOptions: { globals: globals.node } },
];
