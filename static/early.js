// What must happen before Python has loaded: show the linked form, and keep what is typed into it.
(() => {
  const root = document.documentElement;
  const main = document.getElementById("main");
  const loading = document.getElementById("loading");
  const downloads = window.hardLandingDownloads ?? { failed: true };
  const framed = window.top !== window;
  const untilPython = new AbortController();
  const TYPED = "hard-landing.early";

  // In a sandboxed frame WebKit matches nothing to 'self', so the policy must name our origin,
  // which a static build cannot know. A second policy that does is enforced on top of the first.
  const policy = document.querySelector('meta[http-equiv="Content-Security-Policy"]').cloneNode();
  policy.content = policy.content.replaceAll("https: http:", location.origin);
  document.head.append(policy);

  const attempt = (action) => {
    try {
      return action();
    } catch {
      return ""; // Storage is denied, or the link is badly escaped.
    }
  };
  const pairsOf = (query) =>
    query.split("&").filter(Boolean).map((pair) => {
      const [name, ...text] = pair.split("=");
      return [name, text.join("=")].map((part) => attempt(() => decodeURIComponent(part)) || part);
    });
  const controlsOf = (name) => [...document.getElementsByName(name)];

  // By route: the address that it was opened at, and what was typed there, for Python to take up.
  const visits = new Map(attempt(() => JSON.parse(sessionStorage[TYPED])) || []);
  attempt(() => delete sessionStorage[TYPED]);
  let visit;

  function textOf(control) {
    if (control.type !== "checkbox") return control.value;
    if ("switch" in control.dataset) return control.checked ? "yes" : "no";
    return controlsOf(control.name).filter((each) => each.checked).map((each) => each.value).join();
  }

  function fill([name, text]) {
    for (const control of controlsOf(name)) {
      if (control.type === "text") control.value = text;
      else control.checked = text.toLowerCase().split(",").includes(control.value);
    }
    for (const chip of document.getElementById(`field-${name}`)?.querySelectorAll(".chip") ?? []) {
      chip.setAttribute("aria-pressed", pairsOf(chip.value)[0][1].trim() === text);
    }
  }

  function showLinkedScreen() {
    const [path, ...query] = location.hash.slice(1).split("?");
    const pairs = pairsOf(query.join("?"));
    const { embed, theme } = Object.fromEntries(pairs);
    const remembered = (key) => (embed === "yes" ? "" : attempt(() => localStorage[`hard-landing.${key}`]) ?? "");
    const route = path.replace(/\/$/, "") || remembered("last") || "/games";
    const templates = [...document.querySelectorAll("template[data-route]")];
    const template = templates.find((each) => `${each.dataset.route}/`.startsWith(`${route}/`));
    root.toggleAttribute("data-embed", embed === "yes");
    // The build knew neither this link nor this device's settings, so its answers might be wrong.
    root.toggleAttribute("data-unsure", pairs.length > 0 || Boolean(remembered("party")));
    root.dataset.theme = theme ?? remembered("theme");
    root.dataset.game = template?.dataset.game ?? "";
    for (const region of ["head", "main"]) {
      const drawn = template?.content.querySelector(`[data-region=${region}]`).cloneNode(true);
      document.getElementById(region).replaceChildren(...(drawn?.childNodes ?? []));
    }
    const key = template?.dataset.route ?? route;
    const earlier = visits.get(key);
    visit = earlier && (!pairs.length || earlier[0] === location.hash) ? earlier : [location.hash, {}];
    visits.delete(key); // So that the screen in view comes last.
    visits.set(key, visit);
    [...pairsOf(visit[0].split("?").slice(1).join("?")), ...Object.entries(visit[1])].forEach(fill);
  }

  function keep(name, text) {
    visit[1][name] = text;
    // One field can change another's answers, as braking changes the dodge.
    if (name !== main.querySelector("[name]").name) root.toggleAttribute("data-unsure", true);
  }

  function keepChip({ target }) {
    for (const [name, text] of pairsOf(target.closest("[data-do=set]")?.value ?? "")) {
      keep(name, text.trim());
      fill([name, text.trim()]);
    }
  }

  function fail() {
    if ("ready" in root.dataset) return;
    loading.classList.add("failed");
    loading.querySelector("p").textContent = "Hard Landing could not load. Check your connection.";
    loading.querySelector("button").hidden = false;
  }

  function showProgress() {
    const { received, total, failed } = downloads;
    if (failed) return fail();
    // The rest of the bar is Python starting, which reports nothing.
    loading.querySelector("progress").value = Math.floor((80 * received) / total) / 100;
    if (received === total && !loading.classList.contains("failed")) {
      loading.querySelector("p").textContent = "Starting Python. You can keep typing.";
    }
  }

  async function retry() {
    // If the cached release is what fails, let in the one that is waiting.
    const registration = await attempt(() => navigator.serviceWorker.getRegistration().catch(() => {}));
    registration?.waiting?.postMessage("take over");
    location.reload();
  }

  // In a frame the history is the wiki's, so links replace the address and never push.
  const go = (link, replace) => (framed || replace ? location.replace(link) : location.assign(link));
  document.addEventListener("click", (event) => {
    const link = framed && event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    go(link.href);
  });

  const until = { signal: untilPython.signal };
  main.addEventListener("input", ({ target }) => keep(target.name, textOf(target)), until);
  main.addEventListener("click", keepChip, until);
  addEventListener("hashchange", showLinkedScreen, until);
  addEventListener("pagehide", () => attempt(() => (sessionStorage[TYPED] = JSON.stringify([...visits]))), until);
  addEventListener("error", fail, until);
  addEventListener("unhandledrejection", fail, until);
  document.querySelector('script[type="module"]').addEventListener("error", fail);
  loading.querySelector("button").addEventListener("click", retry);
  showLinkedScreen();
  downloads.onchange = showProgress;
  showProgress();

  window.hardLanding = {
    framed,
    go,
    textOf,
    fail,
    handOver() {
      untilPython.abort();
      loading.remove();
      return [...visits.values()].filter((each) => each === visit || Object.keys(each[1]).length);
    },
  };
})();
