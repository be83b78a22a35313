// Packs the code editor and the table into printkit/editor/static/libraries, with their licences.
// In this folder: npm ci && npm run pack. With --check, it only says whether what is there is current.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const OUT = "../../printkit/editor/static/libraries";

const packed = await build({
  entryPoints: { code: "code.ts", table: "table.ts", "table-style": "tabulator-tables/dist/css/tabulator_simple.css" },
  outdir: OUT,
  bundle: true,
  minify: true,
  format: "esm",
  legalComments: "none",
  metafile: true,
  write: false,
});
const files = new Map(packed.outputFiles.map((file) => [basename(file.path), file.text]));

const inputs = Object.keys(packed.metafile.inputs);
const packages = new Set(inputs.map((path) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0]).filter(Boolean));
const licences = [...packages].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `== ${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8").replaceAll("\r", "").trim()}\n`;
});
files.set("LICENSES.txt", licences.join("\n"));
for (const name of ["code", "table"]) files.set(`${name}.d.ts`, `export * from "../../../../scripts/page/${name}";\n`);

for (const [name, text] of files) {
  if (!process.argv.includes("--check")) {
    writeFileSync(`${OUT}/${name}`, text);
  } else if (readFileSync(`${OUT}/${name}`, "utf8") !== text) {
    console.error(`${name} is out of date: run "npm run pack" in scripts/page.`);
    process.exitCode = 1;
  }
}
