// What shows before Python has loaded. A blank form takes typing, which Python then takes up.
// A tap on one of its chips shows the answer that the build drew for it.
// A link with values shows its stage, with the words that Share put in it.
(() => {
  const root = document.documentElement;
  const [head, main] = ["head", "main"].map((id) => document.getElementById(id));
  const { hardLandingCard: card, hardLandingDownloads: downloads, hardLandingLink: readLink } = window;
  const { missing, styled } = window.hardLandingFailure;
  const GAMES = JSON.parse('@games@');
  const SITE = @site@; // As JSON, which Python reads too.
  const { games: LISTED, settings: SETTINGS } = JSON.parse(SITE);
  const TYPED = "hard-landing.early";
  const framed = window.top !== window;
  const untilPython = new AbortController();

  // In a sandboxed frame WebKit matches nothing to 'self', so the policy must name our origin,
  // which a static build cannot know. A second policy that does is enforced on top of the first.
  const policy = document.querySelector('meta[http-equiv="Content-Security-Policy"]').cloneNode();
  policy.content = policy.content.replaceAll("https: http:", location.origin);
  document.head.append(policy);

  // A card neither reads nor writes storage, and a frame may be denied it.
  const stored = (action) => {
    try {
      return readLink().embedded ? undefined : action();
    } catch {
      return undefined;
    }
  };
  const remembered = (key) => stored(() => localStorage[`hard-landing.${key}`]) ?? "";
  const controlsOf = (name) => [...document.getElementsByName(name)];

  // What was typed, by its form's route. It outlasts Retry.
  const typedIn = stored(() => JSON.parse(sessionStorage[TYPED])) ?? {};
  stored(() => delete sessionStorage[TYPED]);
  let typed = {};
  let game;
  let answers; // What the build drew for each chip of the form in view, if it is a form.

  function textOf(control) {
    if (control.type !== "checkbox") return control.value;
    if ("switch" in control.dataset) return control.checked ? "yes" : "no";
    return controlsOf(control.name).filter((each) => each.checked && each.form === control.form).map((each) => each.value).join();
  }

  function type(name, text) {
    delete typed[name]; // So that the field being typed in comes last.
    typed[name] = text;
    for (const control of controlsOf(name)) {
      if (control.matches("[type=radio], [type=checkbox]")) control.checked = text.split(",").includes(control.value);
      else if (control.value !== text) control.value = text;
      const unit = control.parentElement.querySelector("button.unit");
      if (unit && text) unit.hidden = /[a-z'"]/i.test(text);
    }
    for (const chip of document.getElementById(`field-${name}`)?.querySelectorAll(".chip") ?? []) {
      chip.setAttribute("aria-pressed", readLink(`#?${chip.value}`).values.get(name)?.trim() === text);
    }
    // One field can change another's answers, as braking changes the dodge.
    if (name !== main.querySelector("[name]")?.name) root.toggleAttribute("data-unsure", true);
    showFirstAnswer(name);
  }

  // The build's answer holds only where nothing else is stored or typed.
  function showFirstAnswer(justTyped) {
    const [first, said] = [main.querySelector("[name]")?.name, document.getElementById("said")];
    if (!answers || !said || !(first in typed)) return;
    const text = typed[first].trim();
    const isSure = !root.hasAttribute("data-unsure") && Object.hasOwn(answers, text);
    if (!isSure) {
      said.innerHTML = '<p class="stage-asks">Working it out…</p>';
      if (justTyped === first) main.querySelector(".stage-picture > b")?.remove();
      return;
    }
    said.closest(".stage").className = answers[text].classes;
    for (const [id, inside] of Object.entries(answers[text].insides)) {
      const element = document.getElementById(id);
      if (element && inside !== null) element.innerHTML = inside;
    }
  }

  function showForm(route, { main: form = "", answers: drawn } = {}) {
    answers = drawn;
    main.innerHTML = form;
    // The build knew nothing of this device's settings and drafts, so its answers might be wrong.
    const hasDrafts = stored(() => Object.keys(sessionStorage).some((key) => key.startsWith("hard-landing.")));
    root.toggleAttribute("data-unsure", Boolean(remembered("party") || hasDrafts));
    root.toggleAttribute("data-metric", Boolean(remembered("party")) && /"units": ?"metric"/.test(remembered("party") + JSON.stringify(SETTINGS)));
    // The table's settings would be saved unseen.
    for (const control of main.querySelectorAll("#tables :is(input, select, button)")) control.disabled = true;
    if (form) typed = typedIn[route] ??= {};
    for (const [name, text] of Object.entries(typed)) type(name, text);
  }

  function showStage(link, drawn) {
    main.innerHTML = `<div class="two-sides event alone">
      <div class="opening ${link.values.has("title") ? "hazard" : ""}"><h1 data-says="title">Opening your link</h1><p class="help" data-says="note"></p></div>
      <div id="on-stage">${drawn.plain?.[link.route] ? drawn.stage : ""}</div></div>`;
    window.hardLandingStage.fill(main, link, drawn);
  }

  async function showLinkedScreen() {
    const link = readLink();
    const frontDoor = LISTED.length > 1 ? "/games" : `/${LISTED[0]}`;
    const route = (link.route === "/games" ? frontDoor : link.route) || remembered("last") || frontDoor;
    game = route.split("/").find((part) => GAMES.includes(part));
    // A bare address would come to mean another screen, and Back would then not find this one.
    if (!link.route && (game || !remembered("party"))) {
      stored(() => history.replaceState(null, "", `#${route}${location.hash.replace(/^#\/?/, "")}`));
    }
    const { hash } = location;
    root.toggleAttribute("data-embed", link.embedded);
    root.dataset.theme = link.theme ?? remembered("theme");
    if (game) downloads.game(game).catch(missing);
    typed = {};
    answers = undefined;
    main.setAttribute("aria-busy", true); // The screen shares a slow line with all of Python.
    const kind = link.embedded ? "cards" : route.endsWith("/rules") ? "rules" : "screens";
    const file = game ? `${game}.${kind}` : "games.screens";
    const fetched = (name) => downloads.screens(name).catch(() => ({}));
    const hasStage = game && (link.embedded || link.values.size);
    const [screens, drawn] = await Promise.all([fetched(file), hasStage ? fetched("stage") : {}, styled]);
    const key = Object.keys(screens).find((each) => `${each}/`.startsWith(`${route}/`));
    const calculators = link.embedded && card.isBlankCalculator(link, screens[key]) && (await fetched(`${game}.calculators`))[key];
    if (hash !== location.hash || untilPython.signal.aborted) return;
    main.removeAttribute("aria-busy");

    root.dataset.game = game ?? "";
    // A screen that only Python can draw, such as the party, still has the tabs that lead away.
    head.innerHTML = screens[key]?.head ?? Object.values(screens)[0]?.head?.replace('aria-current="page"', "") ?? "";
    head.inert = link.values.size > 0;
    if (calculators) answers = card.showCalculator(link, calculators);
    else if (link.embedded) card.show(link, game && screens[key], drawn);
    else if (link.values.size) showStage(link, drawn);
    else showForm(key, screens[key]);
    downloads.showProgress();
  }

  // In a frame the history is the wiki's, so links replace the address and never push.
  const go = (link, replace) => (framed || replace ? location.replace(link) : location.assign(link));
  document.addEventListener("click", (event) => {
    const link = framed && event.target.closest('a[href^="#"]:not([data-do])');
    if (!link) return;
    event.preventDefault();
    go(link.href);
  });

  const until = { signal: untilPython.signal };
  main.addEventListener("input", ({ target }) => type(target.name, textOf(target)), until);
  main.addEventListener("click", ({ target }) => {
    const { values } = readLink(`#?${target.closest("[data-do=set]")?.value ?? ""}`);
    values.forEach((text, name) => type(name, text.trim()));
  }, until);
  let showing = showLinkedScreen();
  addEventListener("hashchange", () => (showing = showLinkedScreen()), until);
  addEventListener("pagehide", () => stored(() => (sessionStorage[TYPED] = JSON.stringify(typedIn))), until);

  const typedElsewhere = () => Object.entries(typedIn).filter(([, each]) => each !== typed && Object.keys(each).length);
  window.hardLanding = {
    site: SITE,
    framed,
    go,
    textOf,
    async gamesOpened() {
      await showing;
      return GAMES.filter((id) => id === game || typedElsewhere().some(([route]) => route.startsWith(`/${id}/`)));
    },
    handOver() {
      untilPython.abort();
      card.handOver();
      document.getElementById("loading").remove();
      main.removeAttribute("aria-busy");
      head.inert = false;
      return [...typedElsewhere().map(([route, each]) => [`#${route}`, each]), [location.hash, typed]];
    },
  };
})();
