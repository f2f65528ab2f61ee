// A wiki's card before Python. One that Share wrote sleeps: it loads no Python until it is touched.
window.hardLandingCard = (() => {
  const root = document.documentElement;
  const { checksumHolds, fill } = window.hardLandingStage;

  let wake, tapped;
  const awake = new Promise((done) => (wake = done));
  const untilPython = new AbortController();
  const until = { signal: untilPython.signal };
  // A sent result has a checksum too, and may be embedded by hand.
  const hasWords = ({ values }) => values.has("sentence") || values.has("1.sentence");
  const sleeps = (link) => link.embedded && hasWords(link) && checksumHolds(link);
  if (sleeps(window.hardLandingLink())) root.dataset.asleep = "";
  else wake();
  awake.then(() => delete root.dataset.asleep);

  // Not pointerdown, which a finger also fires as it scrolls past.
  for (const kind of ["click", "focusin", "input"]) {
    addEventListener(kind, ({ target }) => target.closest?.("[data-do=open_tab]") || wake(), until);
  }
  addEventListener("click", (event) => {
    const control = event.target.closest("[data-embed] [data-do]");
    if (!control || control.dataset.do === "set") return; // A chip only types, and early.js keeps that.
    event.preventDefault();
    // Python is needed only to show the link, in a frame that may not open a tab.
    if (control.href && window.open(control.href)) return;
    tapped?.classList.remove("tapped");
    tapped = control;
    tapped.classList.add("tapped");
    wake();
  }, until);

  const WORDS = /^(\d+\.)?(sentence|scene)$|^(answer|boxes|checksum)$/;
  const ownValues = ({ values }) => [...values].filter(([name]) => !WORDS.test(name));

  function pointAtTheFullApp(link) {
    const query = ownValues(link).filter(([name]) => name !== "calculator");
    const pairs = query.map((pair) => pair.map(encodeURIComponent).join("="));
    document.querySelector("[data-do=open_tab]").href = `#${link.route}?${pairs.join("&")}`;
  }

  function fillList(link, drawn) {
    const row = document.querySelector("#main template");
    for (let number = 1; row && link.values.has(`${number}.event`); number++) {
      const copy = row.content.cloneNode(true);
      fill(copy, link, drawn, `${number}.`, link.route.replace(/place$/, link.values.get(`${number}.event`)));
      copy.querySelector("button").value = number;
      row.before(copy);
    }
  }

  return {
    awake,
    // Whether the link leaves the first field to its reader, and sets nothing but a table's settings.
    isBlankCalculator: (link, card) => Boolean(card?.settings) && ownValues(link).every(([name]) => card.settings.includes(name)),
    // `calculators` has the event's card for each table's settings that the build knew of.
    // It returns the answers for the card's chips, of which there are none for any other settings.
    showCalculator(link, calculators) {
      if (!sleeps(link)) wake();
      const own = calculators[ownValues(link).map((pair) => pair.join("=")).sort().join("&")];
      const card = own ?? calculators[link.values.get("units") === "metric" ? "units=metric" : ""];
      for (const id of ["main", "bar"]) document.getElementById(id).innerHTML = card[id];
      root.toggleAttribute("data-unsure", !own);
      pointAtTheFullApp(link);
      return own?.answers ?? {};
    },
    // `card` is the stand-in for the link's route, if there is one.
    show(link, card, drawn) {
      if (!card || !sleeps(link)) wake();
      if (!card) return;
      for (const id of ["main", "bar"]) document.getElementById(id).innerHTML = card[id];
      root.toggleAttribute("data-metric", link.values.get("units") === "metric");
      fill(document.getElementById("main"), link, drawn);
      fillList(link, drawn);
      document.getElementById("card-note")?.classList.toggle("long", link.values.get("note")?.length > card.longNote);
      pointAtTheFullApp(link);
      // The stand-in's form is a blank reader's, so it is not for a link that has people or dice.
      if (ownValues(link).some(([name]) => card.personal.includes(name.replace(/^\d+\./, "")))) {
        document.querySelectorAll("#card-stats > *, #bar button").forEach((each) => each.remove());
      }
      const boxes = (link.values.has("scene") && link.values.get("boxes")?.split(",")) || card.boxes;
      if (!boxes?.includes("roll")) document.getElementById("roll")?.remove();
      const field = (name) => document.getElementsByName(name)[0]?.closest(".field") ?? [];
      document.querySelector("#card-stats .fields")?.replaceChildren(...boxes.flatMap(field));
    },
    // The tap is made again on the same button, once Python has drawn it and is listening.
    handOver() {
      untilPython.abort();
      const { dataset, value = "" } = tapped ?? {};
      const isSame = (each) => each.dataset.do === dataset.do && (each.value ?? "") === value;
      if (tapped) setTimeout(() => [...document.querySelectorAll("[data-do]")].find(isSame)?.click());
    },
  };
})();
