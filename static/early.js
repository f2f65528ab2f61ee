// What must happen before Python has loaded: show the linked form, and keep what is done to it.
(() => {
  const root = document.documentElement;
  const screen = document.getElementById("screen");
  const loading = document.getElementById("loading");
  const downloads = window.hardLandingDownloads ?? { failed: true };
  const framed = window.top !== window;
  const untilPython = new AbortController();
  let done = []; // [kind, name, text], for Python to play again.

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

  const controlsOf = (name) => [...screen.querySelectorAll(`[name="${CSS.escape(name)}"]`)];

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
      chip.setAttribute("aria-pressed", pairsOf(chip.value)[0][1] === text);
    }
  }

  function showLinkedScreen() {
    const [path, ...query] = location.hash.slice(1).split("?");
    const pairs = pairsOf(query.join("?"));
    const { embed, theme } = Object.fromEntries(pairs);
    const remembered = (key) => (embed === "yes" ? "" : attempt(() => localStorage[key]) ?? "");
    root.toggleAttribute("data-embed", embed === "yes");
    root.dataset.theme = theme ?? remembered("hard-landing.theme");
    const route = path.replace(/\/$/, "") || remembered("hard-landing.last");
    const templates = [...document.querySelectorAll("template[data-route]")];
    const template = templates.find((each) => `${each.dataset.route}/`.startsWith(`${route}/`));
    screen.replaceChildren(template?.content.cloneNode(true) ?? "");
    screen.dataset.key = template?.dataset.route ?? "";
    (screen.querySelector("#answer") ?? document.body).append(loading);
    pairs.forEach(fill);
    done = [];
  }

  function keepTap({ target }) {
    const button = target.closest("[data-do]");
    if (!button) return;
    done.push(["tap", button.dataset.do, button.value]);
    if (button.dataset.do === "set") pairsOf(button.value).forEach(fill);
  }

  function fail() {
    if ("ready" in root.dataset) return;
    document.body.prepend(loading);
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
    // Reloading would lose what has been typed, so put it in the address first.
    const [path, ...query] = location.hash.split("?");
    const typed = done.flatMap(([kind, name, text]) =>
      kind === "edit" ? [[name, text]] : name === "set" ? pairsOf(text) : [],
    );
    const pairs = new Map([...pairsOf(query.join("?")), ...typed]);
    const written = [...pairs].map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
    if (typed.length) history.replaceState(null, "", `${path || `#${screen.dataset.key}`}?${written}`);
    // If the cached release is what fails, let in the one that is waiting.
    const registration = await attempt(() => navigator.serviceWorker.getRegistration().catch(() => {}));
    registration?.waiting?.postMessage("take over");
    location.reload();
  }

  // In a frame the history is the wiki's, so links replace the address and never push.
  const go = (link) => (framed ? location.replace(link) : location.assign(link));
  document.addEventListener("click", (event) => {
    const link = framed && event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    go(link.href);
  });

  const until = { signal: untilPython.signal };
  const keepEdit = ({ target }) => done.push(["edit", target.name, textOf(target)]);
  screen.addEventListener("input", keepEdit, until);
  screen.addEventListener("click", keepTap, until);
  addEventListener("hashchange", showLinkedScreen, until);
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
      return done;
    },
  };
})();
