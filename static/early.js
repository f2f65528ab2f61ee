// What must happen before Python has loaded: show the linked form, and keep what is typed into it.
(() => {
  const root = document.documentElement;
  const main = document.getElementById("main");
  const loading = document.getElementById("loading");
  const downloads = window.hardLandingDownloads;
  const { missing } = window.hardLandingFailure;
  const GAMES = JSON.parse('@games@');
  const framed = window.top !== window;
  const untilPython = new AbortController();
  const TYPED = "hard-landing.early";
  const DRAFT = "hard-landing.draft.";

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
  const queryOf = (hash) => hash.replace(/^[^?&]*/, "");
  const pairsOf = (query) =>
    query.split(/^\?|&(?:amp;)*/).filter(Boolean).map((pair) => {
      const [name, ...text] = pair.split("=");
      return [name.toLowerCase(), text.join("=")].map((part) => attempt(() => decodeURIComponent(part)) || part);
    });
  const controlsOf = (name) => [...document.getElementsByName(name)];

  // By route: the address that it was opened at, and what was typed there, for Python to take up.
  const visits = new Map(attempt(() => JSON.parse(sessionStorage[TYPED])) || []);
  attempt(() => delete sessionStorage[TYPED]);
  const opened = new Set([...visits.keys()].map((route) => route.split("/")[1]));
  let visit, shownFor;

  function textOf(control) {
    if (control.type !== "checkbox") return control.value;
    if ("switch" in control.dataset) return control.checked ? "yes" : "no";
    return controlsOf(control.name).filter((each) => each.checked).map((each) => each.value).join();
  }

  function fill([name, text]) {
    const [controls, picked] = [controlsOf(name), text.toLowerCase().split(",")];
    const plain = ["", "no", ...controls.map(({ value }) => value)];
    for (const control of controls) {
      if (control.type === "text") control.value = text;
      // Python knows other spellings, and a tap meanwhile would drop what they say.
      else if (!picked.every((each) => plain.includes(each))) control.disabled = true;
      else control.checked = picked.includes(control.value);
    }
    for (const chip of document.getElementById(`field-${name}`)?.querySelectorAll(".chip") ?? []) {
      chip.setAttribute("aria-pressed", pairsOf(chip.value)[0][1].trim() === text);
    }
  }

  async function showLinkedScreen() {
    const { hash } = location;
    const path = hash.slice(1).split(/[?&]/)[0].toLowerCase().replace(/\/$/, "");
    const pairs = pairsOf(queryOf(hash));
    const { embed, theme, title } = Object.fromEntries(pairs);
    const embedded = embed?.toLowerCase() === "yes";
    const remembered = (key) => (embedded ? "" : attempt(() => localStorage[`hard-landing.${key}`]) ?? "");
    const route = path || remembered("last") || "/games";
    const game = route.split("/").find((part) => GAMES.includes(part));
    root.toggleAttribute("data-embed", embedded);
    root.dataset.theme = theme ?? remembered("theme");
    if (game) {
      opened.add(game);
      downloads.game(game).catch(missing);
    }
    main.setAttribute("aria-busy", true); // The screen shares a slow line with all of Python.
    const screens = await downloads.screens(game ?? "games").catch(() => ({}));
    if (hash !== location.hash || untilPython.signal.aborted) return;
    main.removeAttribute("aria-busy");

    const key = Object.keys(screens).find((each) => `${each}/`.startsWith(`${route}/`)) ?? route;
    root.dataset.game = game ?? "";
    // A screen that only Python can draw, such as the party, still has the tabs that lead away.
    const screen = screens[key] ?? { head: Object.values(screens)[0]?.head.replace('aria-current="page"', "") };
    for (const id of ["head", "main"]) document.getElementById(id).innerHTML = screen[id] ?? "";
    root.toggleAttribute("data-titled", Boolean(title));
    if (title) main.querySelector("#event-title h1")?.replaceChildren(title);
    const earlier = visits.get(key);
    // By the time that Python opens a bare address, another event may be the one used last.
    const address = path || !game ? hash : `#${route}${queryOf(hash)}`;
    visit = earlier && (!pairs.length || earlier[0] === address) ? earlier : [address, {}];
    visits.delete(key); // So that the screen in view comes last.
    visits.set(key, visit);
    shownFor = hash;
    [...pairsOf(queryOf(visit[0])), ...Object.entries(visit[1])].forEach(fill);
    // The build knew neither this link nor this device's settings, so its answers might be wrong.
    const saved = remembered("party");
    const hasDrafts = !embedded && attempt(() => Object.keys(sessionStorage).some((each) => each.startsWith(DRAFT)));
    root.toggleAttribute("data-unsure", Boolean(queryOf(visit[0]) || saved || hasDrafts));
    if (root.toggleAttribute("data-metric", /"units": ?"metric"/.test(saved))) {
      // What is typed will be metric, but a link's bare number is not.
      for (const box of main.querySelectorAll(".measure input")) {
        if (!(box.name in visit[1]) && /\d$/.test(box.value)) box.value += ` ${box.nextSibling.textContent}`;
      }
    }
    // The table's settings would be saved unseen.
    for (const control of main.querySelectorAll("#tables :is(input, select, button)")) control.disabled = true;
    showProgress();
    Object.entries(visit[1]).forEach(([name, text]) => keep(name, text));
  }

  function keep(name, text) {
    delete visit[1][name]; // So that the field being typed in comes last.
    visit[1][name] = text;
    // One field can change another's answers, as braking changes the dodge.
    if (name !== main.querySelector("[name]")?.name) root.toggleAttribute("data-unsure", true);
  }

  function keepChip({ target }) {
    for (const [name, text] of pairsOf(target.closest("[data-do=set]")?.value ?? "")) {
      keep(name, text.trim());
      fill([name, text.trim()]);
    }
  }

  function showProgress() {
    const { received, total } = downloads;
    if (loading.classList.contains("failed")) return;
    // The rest of the bar is Python starting, which reports nothing.
    loading.querySelector("progress").value = Math.floor((80 * received) / total) / 100;
    const stage = received < total ? "Loading the rules" : "Starting Python";
    const words = loading.querySelector("p");
    const said = `${stage}.${main.querySelector("input:enabled") ? " You can type meanwhile." : ""}`;
    if (words.textContent !== said) words.textContent = said;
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
  let showing = showLinkedScreen();
  addEventListener("hashchange", () => (showing = showLinkedScreen()), until);
  addEventListener("pagehide", () => attempt(() => (sessionStorage[TYPED] = JSON.stringify([...visits]))), until);
  downloads.onchange = showProgress;
  showProgress();

  window.hardLanding = {
    framed,
    go,
    textOf,
    gamesOpened: () => showing.then(() => GAMES.filter((game) => opened.has(game))),
    handOver() {
      untilPython.abort();
      loading.remove();
      main.removeAttribute("aria-busy");
      const kept = [...visits.values()].filter((each) => each === visit || queryOf(each[0]) || Object.keys(each[1]).length);
      return shownFor === location.hash ? kept : [...kept, [location.hash, {}]];
    },
  };
})();
