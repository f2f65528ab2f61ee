// Starts Python. This is also PyScript's `interpreter`, which must export these two names.
export const version = "@pyodide_version@";
export const loadPyodide = () => python;

const { missing, broken } = window.hardLandingFailure;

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

// Where it can, Pyodide runs async code on stacks of its own (JSPI), which now and then crashes
// Chromium's tab: github.com/pyodide/pyodide/issues/6106. Nothing here needs them.
delete window.WebAssembly?.Suspending;

// The form is painted first. A hidden page gets no frames, hence the timer.
const painted = new Promise((done) => {
  window.hardLanding.gamesOpened().then(() => requestAnimationFrame(() => setTimeout(done)));
  setTimeout(done, 1000);
});
// From the network, these would hold up the form. From the cache, they can be parsed meanwhile.
const mayImport = window.hardLandingCard.awake.then(() => window.hardLandingDownloads.isCached || painted);
const imported = (name) =>
  mayImport
    .then(() => import(`../@runtime@/${name}`))
    .catch((error) => (error instanceof SyntaxError ? broken() : missing(), Promise.reject(error)));

const modules = ["pyodide.mjs", "pyodide.asm.mjs", "morphdom-esm.js"].map(imported);
const python = Promise.all([...modules, painted]).then(([loader, machine, morph]) => {
  window.morphdom = morph.default;
  return loader.loadPyodide({
    indexURL: new URL("../@runtime@/", import.meta.url).href,
    createPyodideModule: machine.default,
    lockFileContents: '@lock_file@',
  });
});
python.catch(broken);

// Only this hook, for workers that we do not use, makes PyScript need 'unsafe-eval'.
imported("core.js").then(({ hooks }) => hooks.worker.onBeforeRunAsync.clear());
// PyScript only logs an error in main.py.
addEventListener("py:done", () => window.hardLanding.running || broken());
