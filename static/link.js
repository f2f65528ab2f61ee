// Reads the address as app/formats/links.py does, as far as is needed before Python.
window.hardLandingLink = (hash = location.hash) => {
  const unescaped = (text) => {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  };
  const TRACKER = /^(utm_\w+|(fb|g|d|ms|tt|tw|y)cl[ik]+d|[gw]braid|igsh(id)?|mc_[ce]id|si|_gl|_hs\w+)$/;
  let link = hash.slice(1);
  // A mail or a chat may have escaped all of it.
  for (let times = 0; times < 3 && /^[^=]*%(25)*3d/i.test(link); times++) link = unescaped(link);
  const [path, ...query] = link.split(/\?(?=[\w.]+=|$)|&(?:amp;|amp%3b|#0*38;|#x26;)*/i);
  const values = new Map();
  for (const pair of query.filter(Boolean)) {
    const [name, ...text] = pair.split("=");
    const own = unescaped(name).trim().toLowerCase();
    if (!TRACKER.test(own)) values.set(own, unescaped(text.join("=")));
  }
  const [embed, theme] = ["embed", "theme"].map((name) => {
    const text = values.get(name)?.trim().toLowerCase();
    values.delete(name);
    return text;
  });
  return { route: unescaped(path).toLowerCase().replace(/\/$/, ""), values, theme, embedded: embed === "yes" };
};
