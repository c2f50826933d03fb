import {readFileSync, readdirSync} from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const FRONTEND = "ecs_games/frontend";

// The scripts of one page share the names at their top level.
function namesIn(...folders) {
  const files = folders.flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`));
  const texts = files.filter((file) => /(?<!offline)\.js$/.test(file)).map((file) => readFileSync(file, "utf8"));
  const found = texts.join("\n").matchAll(/^(?:class|const|(?:async )?function) ([\w$]+)/gm);
  return Object.fromEntries([...found].map(([, name]) => [name, "readonly"]));
}

const page = (folder) => ({
  files: [`${folder}/*.js`],
  languageOptions: {sourceType: "script", globals: {...globals.browser, ...namesIn(`${FRONTEND}/pages`, folder)}},
  rules: {"no-redeclare": ["error", {builtinGlobals: false}], "no-unused-vars": ["error", {vars: "local"}]},
});

export default [
  js.configs.recommended,
  {rules: {"eqeqeq": "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120]}},
  ...["pages", "phone", "web/static"].map((folder) => page(`${FRONTEND}/${folder}`)),
  {files: ["**/offline.js"], languageOptions: {globals: globals.serviceworker}},
  {files: ["**/*.mjs"], languageOptions: {globals: globals.node}},
];
