// Starts the large downloads first of all, and counts their bytes.
// Pyodide and PyScript later ask for each file, and are given the response already under way.
window.hardLandingDownloads = (() => {
  const SIZES = JSON.parse('@download_sizes@');
  const { missing, broken, isRetry } = window.hardLandingFailure;
  const resolve = (path) => new URL(path, document.baseURI).href;
  const isCached = window.top === window && Boolean(navigator.serviceWorker?.controller);
  const state = { isCached, received: 0, total: 0, onchange() {} };
  const plainFetch = window.fetch;
  const options = { cache: isRetry ? "reload" : "default" };
  const inflate = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")));
  const underWay = new Map();

  async function get(path) {
    const response = await plainFetch(path, options);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response;
  }

  // Pyodide only logs a download that fails, and then hangs, so failures are caught here.
  async function count(download, size) {
    const response = await download;
    const add = ({ length }) => {
      state.received += length;
      size -= length;
      state.onchange();
    };
    // What the service worker gives is whole already, and reading it twice slows the start.
    if (isCached) return add({ length: size });
    const reader = response.clone().body.getReader();
    for (let chunk; !(chunk = await reader.read()).done; ) add(chunk.value);
    if (size) broken();
  }

  // The wasm is compiled as it arrives, while Pyodide's own scripts are still loading.
  function compile(download) {
    const type = { "content-type": "application/wasm" };
    // Only the response itself, not one made from its body, gets the browser's compiled copy.
    const typed = (response) =>
      response.headers.get("content-type") === type["content-type"]
        ? response
        : new Response(response.body, { headers: type });
    const compiled = WebAssembly.compileStreaming(download.then(typed));
    compiled.catch((error) => (error instanceof WebAssembly.CompileError ? broken() : missing()));
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(broken) };
    };
  }

  function start(path, after) {
    const download = after.then(() => get(path));
    const finished = count(download, SIZES[path]).catch(missing);
    const unpacked = path.replace(/\.packed$/, "");
    if (path.endsWith(".wasm")) compile(download);
    state.total += SIZES[path];
    underWay.set(resolve(unpacked), unpacked === path ? download : download.then(inflate));
    return finished;
  }

  // Our own code comes last, since it can arrive while Python is starting.
  const last = "@app@/app.bundle.packed";
  const paths = Object.keys(SIZES).filter((path) => path !== last);
  const runtime = Promise.all(paths.map((path) => start(path, Promise.resolve())));
  start(last, runtime);

  // Each is downloaded once, unless that fails.
  function once(download) {
    const kept = new Map();
    return (name) => {
      if (!kept.has(name)) kept.set(name, download(name));
      kept.get(name).catch(() => kept.delete(name));
      return kept.get(name);
    };
  }
  state.screens = once(async (name) => (await get(`@app@/${name}.screens.json`)).json());
  state.game = once(async (id) => {
    await runtime;
    const packed = await get(`@app@/${id}.bundle.packed`);
    return inflate(packed).arrayBuffer().catch((error) => (broken(), Promise.reject(error)));
  });

  window.fetch = (resource, options) => {
    const address = resolve(resource.url ?? resource);
    const download = underWay.get(address) ?? plainFetch(resource, options);
    underWay.delete(address);
    return download;
  };
  return state;
})();
