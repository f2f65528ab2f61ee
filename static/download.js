// Starts the large downloads first of all, and counts their bytes.
// Pyodide and PyScript later ask for each file, and are given the response already under way.
window.hardLandingDownloads = (() => {
  const SIZES = JSON.parse('@download_sizes@');
  const state = { received: 0, total: 0, failed: false, onchange() {} };
  const resolve = (path) => new URL(path, document.baseURI).href;
  const isCached = window.top === window && Boolean(navigator.serviceWorker?.controller);
  const plainFetch = window.fetch;
  const underWay = new Map();

  // Pyodide only logs a download that fails, and then hangs, so failures are caught here.
  async function count(download, size) {
    try {
      const response = await download;
      const add = ({ length }) => {
        state.received += length;
        size -= length;
        state.onchange();
      };
      // What the service worker gives is whole already, and reading it twice slows the start.
      if (isCached) add({ length: size });
      else {
        const reader = response.clone().body.getReader();
        for (let chunk; !(chunk = await reader.read()).done; ) add(chunk.value);
      }
      state.failed ||= !response.ok || size !== 0;
    } catch {
      state.failed = true;
    }
    state.onchange();
  }

  function start(path, after) {
    const download = after.then(() => plainFetch(path));
    const finished = count(download, SIZES[path]);
    const inflate = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));
    const unpacked = path.replace(/\.packed$/, "");
    state.total += SIZES[path];
    underWay.set(resolve(unpacked), unpacked === path ? download : download.then(inflate));
    return finished;
  }

  // Our own code comes last, since it can arrive while Python is starting.
  const paths = Object.keys(SIZES);
  const last = "@app@/app.bundle.packed";
  const others = paths.filter((path) => path !== last).map((path) => start(path, Promise.resolve()));
  start(last, Promise.all(others));

  window.fetch = (resource, options) => {
    const address = resolve(resource.url ?? resource);
    const download = underWay.get(address) ?? plainFetch(resource, options);
    underWay.delete(address);
    return download;
  };
  return state;
})();
