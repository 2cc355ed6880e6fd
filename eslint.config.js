import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz", "web/dist", "web/target", "src/render/page/bundled.js"] },
  js.configs.recommended,
  { files: ["src/**/*.js", "web/page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/page/worker.js"], languageOptions: { sourceType: "script" } },
  { files: ["tests/**/*.js", "benches/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
