// node run_in_pyodide.mjs SCRIPT FOLDER [STDLIB]: run a Python script with FOLDER as /work.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [script, root, stdLibURL] = process.argv.slice(2);
// A fixed seed makes the bytecode the same each time, and tracebacks need no column numbers.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/work", root);
  pyodide.FS.writeFile("/pyscript.json", JSON.stringify(pyscript.pyscript));
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
