// Fails if a script or stylesheet uses what the oldest supported browsers lack. The argument is their folder.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";

const FLOOR = ["safari 15", "ios_saf 15.0-15.1", "chrome 90", "firefox 90"];
const SAFARI = 15;
// Without these, a page only looks a little plainer, or behaves as it does by default.
const HARMLESS_CSS = ["css-focus-visible", "css-appearance", "text-size-adjust", "extended-system-fonts",
  "css-touch-action", "css-paged-media"];
// Ours, though some new interface has a member of the same name.
const OWN_MEMBERS = ["drop", "pad", "pulse"];

// The plugin follows globals only. It cannot know what `event.submitter` is read from, so members go by name.
function membersTooNew() {
  const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const isOld = ({ version_added, partial_implementation }) =>
    !partial_implementation && parseFloat(String(version_added).replace("≤", "")) <= SAFARI;
  const old = new Set(OWN_MEMBERS);
  const all = new Set();
  for (const members of Object.values({ ...api, ...javascript.builtins })) {
    for (const [key, { __compat }] of Object.entries(members)) {
      const name = key.replace("_static", "");
      if (__compat) all.add(name);
      if (__compat && [__compat.support.safari_ios].flat().some((support) => support && isOld(support))) old.add(name);
    }
  }
  return [...all].filter((name) => !old.has(name));
}

const scriptRules = {
  // Safari 15.0 has all of this edition's syntax, and lacks some of the next one's.
  languageOptions: { ecmaVersion: 2021, sourceType: "module" },
  plugins: { compat },
  settings: { browsers: FLOOR, lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
    "no-restricted-properties": ["error", ...membersTooNew().map((property) => ({ property }))],
    "no-restricted-syntax": ["error", "Literal[regex.pattern=/\\(\\?<[=!]/]"],
  },
};

async function faultsIn(path) {
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".js")) return new Linter().verify(text, scriptRules).map((f) => `${f.line}: ${f.message}`);
  const faults = [];
  const onFeatureUsage = ({ feature, featureData, usage }) =>
    featureData.missing && faults.push(`${usage.source.start.line}: ${feature} is missing from ${featureData.missing}`);
  await postcss(doiuse({ browsers: FLOOR, ignore: HARMLESS_CSS, onFeatureUsage })).process(text, { from: path });
  return faults;
}

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|css)$/.test(name))) {
  for (const fault of await faultsIn(join(folder, name))) {
    console.error(`${join(folder, name)}:${fault}`);
    process.exitCode = 1;
  }
}
