"""A link as a QR code."""

from app.formats.html import Html, tag


def qr_code(address: str) -> Html:
    import qrcodegen  # Downloaded only when a QR code is first asked for.

    try:
        code = qrcodegen.QrCode.encode_text(address, qrcodegen.QrCode.Ecc.LOW)
    except qrcodegen.DataTooLongError:
        return tag("p", "This link is too long for a QR code. Share it as a link.")
    size = code.get_size()
    squares = (
        f"M{x} {y}h1v1h-1z" for y in range(size) for x in range(size) if code.get_module(x, y)
    )
    box = f"-4 -4 {size + 8} {size + 8}"  # A reader needs a blank margin of four modules.
    return tag(
        "svg.qr", tag("path", d="".join(squares)), viewBox=box, role="img", aria_label="QR code"
    )
