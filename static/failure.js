// Says why the app could not start, and offers Retry. This file keeps its name from release to
// release, so it still arrives for a page whose own files a deploy has just removed.
(() => {
  const loading = document.getElementById("loading");

  function fail(cause) {
    if (!loading.isConnected || loading.classList.contains("failed")) return;
    loading.classList.add("failed");
    loading.querySelector("p").textContent = `Hard Landing could not load. ${cause}`;
    loading.querySelector("button").hidden = false;
  }

  const MISSING = "A file did not arrive: the connection is down, or the site was just updated.";
  const BROKEN = "Python would not start: a file is damaged, or this browser is too old.";

  async function retry() {
    try {
      // If the cached release is what fails, let in the one that is waiting.
      (await navigator.serviceWorker.getRegistration()).waiting.postMessage("take over");
    } catch {
      // There is none.
    }
    // So that download.js passes over the browser's cache. The app's own state is put back below.
    history.replaceState({ beforeRetry: history.state }, "");
    location.reload();
  }

  const isRetry = history.state?.beforeRetry !== undefined;
  if (isRetry) history.replaceState(history.state.beforeRetry, "");
  if (!window.WebAssembly) fail("This browser has WebAssembly turned off, as Lockdown Mode does.");
  loading.querySelector("button").addEventListener("click", retry);
  // A host may add scripts of its own, and their faults are not ours.
  const isOurs = (address) => /\/(app|runtime)-[0-9a-f]{12}\//.test(address);
  addEventListener("error", ({ target, filename }) => {
    if (isOurs(target.src ?? filename)) fail(target.src ? MISSING : BROKEN);
  }, true);
  // Not app-: any script's failed fetch has download.js in its stack. Those files catch their own.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (/\/runtime-[0-9a-f]{12}\//.test(reason?.stack)) fail(BROKEN);
  });
  // The stylesheet's error event is over before this runs. Without it, nothing else is drawn.
  const hasStyles = () => getComputedStyle(document.documentElement).getPropertyValue("--tap");
  const styled = new Promise((done) => {
    if (hasStyles()) done();
    addEventListener("load", () => (hasStyles() ? done() : fail(MISSING)));
  });
  window.hardLandingFailure = { isRetry, styled, missing: () => fail(MISSING), broken: () => fail(BROKEN) };
})();
