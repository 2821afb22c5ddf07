/**
 * Vite's part of the build: the page, the rules pages, and last the service worker, which lists
 * every other file. Prints which files the size limits apply to.
 */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { build, type InlineConfig, type Rolldown, runnerImport } from "vite";
import { courts } from "./courts.ts";
import { filesToSave, precacheEntry } from "./precache.ts";

const { out, facts, bundle } = (await json(process.stdin)) as {
  out: string;
  facts: typeof BUILD_FACTS;
  bundle: typeof PYODIDE_BUNDLE;
};

const web = join(import.meta.dirname, "..");
const shared: InlineConfig = {
  root: web,
  configFile: false,
  envDir: false,
  logLevel: "warn",
  define: { BUILD_FACTS: JSON.stringify(facts), PYODIDE_BUNDLE: JSON.stringify(bundle) },
};
const output = {
  outDir: out,
  emptyOutDir: false,
  // The oldest browsers that run Pyodide.
  target: ["chrome112", "firefox112", "safari16.4"],
  reportCompressedSize: false,
};

async function buildPage(): Promise<Rolldown.OutputChunk[]> {
  const built = (await build({
    ...shared,
    plugins: [courts()],
    worker: { format: "es" },
    build: {
      ...output,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: "licences/page.txt" },
    },
  })) as Rolldown.RolldownOutput;
  return built.output.filter((file) => file.type === "chunk");
}

async function writeRulesPages(): Promise<void> {
  const source = ["tsx", "ts"]
    .map((ending) => join(web, `build/rules-pages.${ending}`))
    .find(existsSync);
  if (!source) return;
  type Pages = { rulesPages(shell: string): Promise<Record<string, string>> };
  const { module } = await runnerImport<Pages>(source, shared);
  const pages = await module.rulesPages(readFileSync(join(out, "index.html"), "utf8"));
  mkdirSync(join(out, "rules"));
  for (const [game, html] of Object.entries(pages)) {
    writeFileSync(join(out, "rules", `${game}.html`), html);
  }
}

async function buildServiceWorker(files: string[]): Promise<void> {
  const entries = files.map((file) => precacheEntry(out, file));
  await build({
    ...shared,
    publicDir: false,
    define: { PRECACHE: JSON.stringify(entries) },
    build: {
      ...output,
      license: { fileName: "licences/service-worker.txt" },
      rolldownOptions: {
        input: join(web, "../service-worker/main.ts"),
        output: { entryFileNames: "sw.js", format: "iife" },
      },
    },
  });
}

/** The entry and the play screen, with all that they import at once. */
function filesOfFirstTable(chunks: Rolldown.OutputChunk[]): string[] {
  const first = chunks.filter((c) => c.isEntry || c.facadeModuleId?.includes("/PlayScreen."));
  const files = new Set(["index.html", ...first.map((chunk) => chunk.fileName)]);
  for (const file of files) {
    const chunk = chunks.find((each) => each.fileName === file);
    for (const needed of chunk?.imports ?? []) files.add(needed);
    for (const needed of chunk?.viteMetadata?.importedCss ?? []) files.add(needed);
  }
  return [...files];
}

const chunks = await buildPage();
await writeRulesPages();
const saved = filesToSave(out);
await buildServiceWorker(saved);
console.log(
  JSON.stringify({ firstTable: filesOfFirstTable(chunks), offline: [...saved, "sw.js"] }),
);
