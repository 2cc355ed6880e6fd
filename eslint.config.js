import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz", "web/dist", "web/target"] },
  js.configs.recommended,
  { files: ["src/**/*.js", "web/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/**/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
