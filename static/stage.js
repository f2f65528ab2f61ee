// A link's stage before Python: the words that Share put in it, and a picture that the build drew.
window.hardLandingStage = (() => {
  const UNCHECKED = /^(\d+\.)?(title|note)$|^checksum$/;

  // As in app/formats/links.py. It no longer holds once someone has edited the link's numbers.
  function checksumHolds({ route, values }) {
    const lines = [...values].filter(([name]) => !UNCHECKED.test(name)).map((pair) => pair.join("="));
    let crc = ~0;
    for (const byte of new TextEncoder().encode([route, ...lines].join("\n"))) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return values.get("checksum") === (~crc >>> 0).toString(16);
  }

  // Words are always written as text. `prefix` and `route` are those of one hazard of a place.
  function fill(within, link, { scenes = {}, plain = {} }, prefix = "", route = link.route) {
    const isIntact = checksumHolds(link);
    const said = (name) => ((isIntact || UNCHECKED.test(name)) && link.values.get(prefix + name)?.trim()) || "";
    for (const slot of within.querySelectorAll("[data-says]")) slot.textContent = said(slot.dataset.says) || slot.textContent;
    const scene = [said("scene"), plain[route]].find((name) => Object.hasOwn(scenes, name));
    const picture = within.querySelector(".stage-picture");
    if (picture && scene) picture.innerHTML = scenes[scene];
    const answer = within.querySelector("[data-answer]");
    if (!answer) return;
    // As app/views/stage.py draws it.
    const [large, small] = said("answer").match(/^([^ ]*)(.*)$/s).slice(1);
    [answer.firstChild.textContent, answer.lastChild.textContent] = [large, small];
    answer.dataset.size = Math.min(Math.floor(large.length / 4), 3);
  }

  return { checksumHolds, fill };
})();
