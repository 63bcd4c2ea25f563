import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-var": "error",
      "prefer-const": "error",
      // Phones reach the table over plain http, where these do not exist.
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "randomUUID" },
        { object: "crypto", property: "subtle" },
        { object: "navigator", property: "clipboard" },
        { object: "navigator", property: "serviceWorker" },
        { object: "navigator", property: "wakeLock" },
      ],
    },
  },
];
