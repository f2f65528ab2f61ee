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

// The form is painted first, unless Python is at hand. A hidden page gets no frames, hence the timer.
const painted = new Promise((done) => {
  if (window.hardLandingDownloads.isCached) done();
  window.hardLanding.gamesOpened().then(() => requestAnimationFrame(() => setTimeout(done)));
  setTimeout(done, 500);
});
const loaded = (module) => module.catch((error) => (missing(), Promise.reject(error)));

const python = painted.then(async () => {
  const [loader, machine, morph] = await loaded(Promise.all([
    import("../@runtime@/pyodide.mjs"),
    import("../@runtime@/pyodide.asm.mjs"),
    import("../@runtime@/morphdom-esm.js"),
  ]));
  window.morphdom = morph.default;
  return loader.loadPyodide({
    indexURL: new URL("../@runtime@/", import.meta.url).href,
    createPyodideModule: machine.default,
    lockFileContents: '@lock_file@',
  });
});

// Only this hook, for workers that we do not use, makes PyScript need 'unsafe-eval'.
painted
  .then(() => loaded(import("../@runtime@/core.js")))
  .then(({ hooks }) => hooks.worker.onBeforeRunAsync.clear());
// PyScript only logs an error in main.py.
addEventListener("py:done", () => window.hardLanding.running || broken());
