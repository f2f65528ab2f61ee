"""One line of a benchmark's report."""

CPU_SLOWDOWN = 4


def report(what: str, figure: float, unit: str, limit: float | None = None, more: str = "") -> None:
    verdict = "" if limit is None else f"{'within' if figure <= limit else 'OVER'} {limit:g}{unit}"
    print(f"  {what:<46}{figure:>9.2f}{unit:<4} {verdict:<15}{more}", flush=True)
