// Starts the large downloads first of all, or when a card wakes, and shows their progress.
// Pyodide and PyScript later ask for each file, and are given the response already under way.
window.hardLandingDownloads = (() => {
  const SIZES = JSON.parse('@download_sizes@');
  const { missing, broken, isRetry } = window.hardLandingFailure;
  const resolve = (path) => new URL(path, document.baseURI).href;
  const isCached = window.top === window && Boolean(navigator.serviceWorker?.controller);
  const state = { isCached, showProgress };
  const plainFetch = window.fetch;
  const options = { cache: isRetry ? "reload" : "default" };
  const inflate = ({ body }) =>
    new Response(body.pipeThrough(new DecompressionStream("gzip")))
      .arrayBuffer()
      .catch((error) => (broken(), Promise.reject(error)));
  const underWay = new Map();
  const loading = document.getElementById("loading");
  const total = Object.values(SIZES).reduce((sum, size) => sum + size);
  let received = 0;

  function showProgress() {
    if (loading.classList.contains("failed")) return;
    // The rest of the bar is Python starting, which reports nothing.
    loading.querySelector("progress").value = Math.floor((80 * received) / total) / 100;
    const stage = received < total ? "Loading the rules" : "Starting Python";
    const words = loading.querySelector("p");
    const said = `${stage}.${document.querySelector("main input:enabled") ? " You can type meanwhile." : ""}`;
    if (words.textContent !== said) words.textContent = said;
  }

  async function get(path) {
    const response = await plainFetch(path, options);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response;
  }

  // Pyodide only logs a download that fails, and then hangs, so failures are caught here.
  async function count(download, size) {
    const response = await download;
    const add = ({ length }) => {
      received += length;
      size -= length;
      showProgress();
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
    // Only once it is whole, so that a dropped connection is not taken for a damaged file.
    const inflated = () => finished.then(async () => new Response(await inflate(await download)));
    underWay.set(resolve(unpacked), unpacked === path ? download : inflated());
    return finished;
  }

  // Our own code comes last, since it can arrive while Python is starting.
  const last = "@app@/app.bundle.packed";
  const paths = Object.keys(SIZES).filter((path) => path !== last);
  const runtime = Promise.all(paths.map((path) => start(path, window.hardLandingCard.awake)));
  start(last, runtime);
  showProgress();

  // Each is downloaded once, unless that fails.
  function once(download) {
    const kept = new Map();
    return (name) => {
      if (!kept.has(name)) kept.set(name, download(name));
      kept.get(name).catch(() => kept.delete(name));
      return kept.get(name);
    };
  }
  state.screens = once(async (name) => (await get(`@app@/${name}.json`)).json());
  state.game = once(async (id) => {
    await runtime;
    return inflate(await get(`@app@/${id}.bundle.packed`));
  });

  window.fetch = (resource, options) => {
    const address = resolve(resource.url ?? resource);
    const download = underWay.get(address) ?? plainFetch(resource, options);
    underWay.delete(address);
    return download;
  };
  return state;
})();
