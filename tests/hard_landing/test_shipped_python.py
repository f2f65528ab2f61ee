"""The cut-down standard library still has what the interpreter imports behind our backs."""

import subprocess

from hard_landing.build import runtime

SCRIPT = """
import copy, json, re, sys, traceback, warnings
from fractions import Fraction

big = 10**30_000
assert divmod(big * big + 7, big) == (big, 7)
assert (big * big) // (big + 1) == big - 1
assert Fraction(big * big * 3, big * big * 6) == Fraction(1, 2)
sys.set_int_max_str_digits(0)
assert str(big) == "1" + "0" * 30_000
assert int("9" * 30_000) == big - 1

class Plain:
    size: int

assert type(copy.copy(Plain())) is Plain
assert repr(int | list[str]) == "int | list[str]"
assert re.compile("(a)").sub(r"\\1\\1", "a") == "aa"
with warnings.catch_warnings(record=True) as caught:
    warnings.warn("once")
assert len(caught) == 1
in_the_library = r'decoder.py", line [1-9][0-9]+, in raw_decode.*JSONDecodeError'
for wrong, said in ((lambda: json.loads("{"), in_the_library), (lambda: big.reel, "'real'")):
    try:
        wrong()
    except Exception:
        assert re.search(said, traceback.format_exc(), re.DOTALL)
print("All of it ran.")
"""


def test_huge_integers_warnings_and_tracebacks_work_in_the_shipped_python(tmp_path):
    script, library = tmp_path / "script.py", tmp_path / "library.zip"
    script.write_text(SCRIPT)
    library.write_bytes(runtime.runtime_files()["python_stdlib.zip"])
    command = ["node", runtime.HERE / "run_in_pyodide.mjs", script, tmp_path, library]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ran.stdout == "All of it ran.\n", ran.stderr
