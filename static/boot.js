// Starts Python. This is also PyScript's `interpreter`, which must export these two names.
export const version = "@pyodide_version@";
export const loadPyodide = () => python;

const { progress, fail } = window.hardLanding;
const resolve = (path) => new URL(path, document.baseURI).href;
const SIZES = JSON.parse('@download_sizes@');
const DOWNLOAD_SHARE = 0.85; // The rest of the bar is Python starting, which reports nothing.

// PyScript awaits IndexedDB for a package cache that we do not use, and so never starts where
// storage is denied. The denial can come late, so a stand-in is always used, without probing.
function answered(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const emptyStore = { getAllKeys: () => answered([]), clear: () => answered() };
const database = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
Object.defineProperty(window, "indexedDB", { value: { open: () => answered(database) } });

// Fetch the large files at once and count their bytes. Pyodide and PyScript later ask for each,
// and are given the response already under way. Pyodide only logs a failed download, then hangs.
const total = Object.values(SIZES).reduce((sum, size) => sum + size);
let received = 0;

async function count(response, size) {
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; size -= chunk.value.length) {
    received += chunk.value.length;
    progress((DOWNLOAD_SHARE * received) / total, received === total && "Starting Python…");
  }
  if (!response.ok || size !== 0) fail();
}

const underWay = new Map();
for (const [path, size] of Object.entries(SIZES)) {
  const download = fetch(path).then((response) => {
    count(response.clone(), size).catch(fail);
    return response;
  });
  underWay.set(resolve(path), download);
}
const plainFetch = window.fetch;
window.fetch = (resource, options) => {
  const address = resolve(resource.url ?? resource);
  const download = underWay.get(address) ?? plainFetch(resource, options);
  underWay.delete(address);
  return download;
};

const python = (async () => {
  const [loader, machine] = await Promise.all([
    import("../@runtime@/pyodide.mjs"),
    import("../@runtime@/pyodide.asm.mjs"),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: resolve("@runtime@/"),
    createPyodideModule: machine.default,
    lockFileContents: '@lock_file@',
  });
  // PyScript writes its package's source to the working folder. With that folder off the path,
  // the precompiled copy in the standard library's zip is imported instead.
  pyodide.runPython("import sys; sys.path.remove(''); sys.path.insert(1, '/app.zip')");
  return pyodide;
})();

// Only this hook, for workers that we do not use, makes PyScript need 'unsafe-eval'.
import("../@runtime@/core.js").then(({ hooks }) => hooks.worker.onBeforeRunAsync.clear());
// PyScript only logs an error in main.py. If the app is ready by then, `fail` does nothing.
addEventListener("py:done", fail);
