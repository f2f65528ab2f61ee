// A wiki's card before Python. One that Share wrote sleeps: it loads no Python until it is touched.
window.hardLandingCard = (() => {
  const root = document.documentElement;
  const UNCHECKED = /^(\d+\.)?(title|note)$|^checksum$/;

  // As in app/formats/links.py. It no longer holds once someone has edited the card's numbers.
  function checksumHolds({ route, values }) {
    const lines = [...values].filter(([name]) => !UNCHECKED.test(name)).map((pair) => pair.join("="));
    let crc = ~0;
    for (const byte of new TextEncoder().encode([route, ...lines].join("\n"))) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return values.get("checksum") === (~crc >>> 0).toString(16);
  }

  let wake, tapped;
  const awake = new Promise((done) => (wake = done));
  const untilPython = new AbortController();
  const until = { signal: untilPython.signal };
  // A shared link has a checksum too, and may be embedded by hand.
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
    if (!control) return;
    event.preventDefault();
    // Python is needed only to show the link, in a frame that may not open a tab.
    if (control.href && window.open(control.href)) return;
    tapped?.classList.remove("tapped");
    tapped = control;
    tapped.classList.add("tapped");
    wake();
  }, until);

  // Writes the link's words into the stand-in that the build drew, always as text.
  function fill(link) {
    const slots = checksumHolds(link) ? "[data-says]" : "[data-says]:not([data-says=sentence])";
    const write = (within, prefix) => {
      for (const slot of within.querySelectorAll(slots)) {
        slot.textContent = link.values.get(prefix + slot.dataset.says)?.trim() || slot.textContent;
      }
    };
    write(document.getElementById("main"), "");
    const row = document.querySelector("#main template");
    for (let number = 1; row && link.values.has(`${number}.event`); number++) {
      const copy = row.content.cloneNode(true);
      write(copy, `${number}.`);
      copy.querySelector("button").value = number;
      row.before(copy);
    }
  }

  return {
    awake,
    // `card` is the stand-in for the link's route, if there is one.
    show(link, card) {
      if (!card || !sleeps(link)) wake();
      if (!card) return;
      for (const id of ["main", "bar"]) document.getElementById(id).innerHTML = card[id];
      root.toggleAttribute("data-metric", link.values.get("units") === "metric");
      fill(link);
      const open = document.querySelector("[data-do=open_tab]");
      const query = [...link.values].filter(([name]) => !/^(\d+\.)?sentence$|^(boxes|checksum)$/.test(name));
      open.href = `#${link.route}?${query.map((pair) => pair.map(encodeURIComponent).join("=")).join("&")}`;
      // The stand-in's form is a blank reader's, so it is not for a link that has people or dice.
      if (query.some(([name]) => card.personal.includes(name.replace(/^\d+\./, "")))) {
        document.querySelectorAll("#card-stats, #bar button").forEach((each) => each.remove());
      }
      const boxes = link.values.get("boxes")?.split(",") ?? card.boxes;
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
