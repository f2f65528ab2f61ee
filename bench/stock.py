"""The baseline: a one-field PyScript page as its documentation would have it, self-hosted."""

from hard_landing.build.runtime import NODE_MODULES
from hard_landing.files import Files, read_tree

PAGE = b"""<!doctype html>
<meta charset="utf-8"><title>Stock</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<input id="height" value="40"><output id="out" data-result="difficulty"></output>
<script type="py" src="main.py" config="pyscript.toml"></script>
"""
MAIN = b"""from pyscript import document, when, window

@when("input", "#height")
def answer(event):
    feet = int(document.getElementById("height").value)
    document.getElementById("out").textContent = 6 + feet // 5

answer(None)
document.documentElement.dataset.ready = ""
window.navigator.serviceWorker.register("sw.js")
"""
WORKER = """
addEventListener("install", (e) => e.waitUntil(caches.open("stock").then((c) => c.addAll(%r))));
addEventListener("fetch", (e) =>
  e.respondWith(caches.match(e.request).then((hit) => hit ?? fetch(e.request))));
"""


def stock_site() -> Files:
    site = {
        "index.html": PAGE,
        "main.py": MAIN,
        "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"\n',
        **read_tree(NODE_MODULES / "pyodide", "py*", "pyodide/"),
        **read_tree(NODE_MODULES / "@pyscript/core/dist", "*s", "pyscript/"),
    }
    return site | {"sw.js": (WORKER % ["./", *site]).encode()}
