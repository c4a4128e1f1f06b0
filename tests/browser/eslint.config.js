import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // The tests hand functions to the browser, so they see its names too.
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["web/script/worker/**"],
    languageOptions: { globals: { ...globals.worker, createModule: "readonly" } },
  },
  {
    files: ["data/**", "web/**"],
    rules: {
      // Names come from strangers' files, and must never be parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
      ],
    },
  },
];
