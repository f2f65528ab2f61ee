"""A link as a QR code."""

import re
from functools import lru_cache

from app.formats.html import Node, tag

MAX_QR_BYTES = 2953
_MARGIN = 4  # The blank modules that a reader needs round the code.
_DENSE = 85  # Modules a side, which on a phone are then under half a millimetre.
_MASK = 3  # Trying all eight for the best would take a phone several seconds on a long link.


@lru_cache(maxsize=2)
def qr_code(address: str) -> Node:
    """Draw an address as an SVG QR code, or a message if it is too long for one."""
    import qrcodegen  # Downloaded only when a QR code is first asked for.

    content = address.encode(errors="replace")
    if len(content) > MAX_QR_BYTES:
        return tag("p", "This link is too long for a QR code. Share it as a link.")
    segments = [qrcodegen.QrSegment.make_bytes(content)]
    code = qrcodegen.QrCode.encode_segments(segments, qrcodegen.QrCode.Ecc.LOW, mask=_MASK)
    size = code.get_size()
    lines = ("".join(".#"[code.get_module(x, y)] for x in range(size)) for y in range(size))
    bars = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, line in enumerate(lines)
        for run in re.finditer("#+", line)
    )
    box = f"{-_MARGIN} {-_MARGIN} {size + 2 * _MARGIN} {size + 2 * _MARGIN}"
    svg = tag("svg.qr", tag("path", d="".join(bars)), viewBox=box, role="img", aria_label="QR code")
    return [svg, size > _DENSE and tag("p.help", "A dense code: hold the camera close.")]
