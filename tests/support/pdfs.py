"""Small PDFs, written by hand so that a test decides what the text layer says and what the page shows."""

import zlib

from tests.support.pages import advance

WIDTH, HEIGHT = 1200, 1700


def pdf_of(*pages, sideways=False, encrypted=False):
    """A page is a list of marks (text, x, y, size), or a picture with the marks that lie unseen on it.

    A fifth item in a mark slants it, as the sine of an angle.
    """
    pages = [page if isinstance(page, tuple) else (None, page) for page in pages]
    characters = sorted({character for _, marks in pages for mark in marks for character in mark[0]})
    codes = {character: code for code, character in enumerate(characters, 1)}
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]

    def add(entries, stream=None):
        if stream is None:
            objects.append(f"<<{entries}>>")
        else:
            objects.append(f"<<{entries}/Length {len(stream)}>>stream\n{stream}\nendstream")
        return f"{len(objects)} 0 R"

    meanings = "".join(f"1 beginbfchar <{code:04x}> <{ord(c):04x}> endbfchar\n" for c, code in codes.items())
    widths = " ".join(str(int(1000 * advance(character))) for character in characters)
    glyphs = add(
        f"/Type/Font/Subtype/CIDFontType2/BaseFont/Test/W[1[{widths}]]"
        "/FontDescriptor<</FontName/Test/Flags 4/Ascent 880/Descent -120/FontBBox[0 -120 1000 880]>>"
    )
    font = add(
        "/Type/Font/Subtype/Type0/BaseFont/Test/Encoding/Identity-H"
        f"/DescendantFonts[{glyphs}]/ToUnicode {add('', meanings)}"
    )
    kids = []
    for picture, marks in pages:
        width, height = picture.size if picture else (WIDTH, HEIGHT)
        # Not quite square: the font has no outlines, and pdfium drops text that has no width.
        content, resources = f"0.002 1 -1 0.002 {height} 0 cm " * sideways, f"/Font<</F {font}>>"
        if picture:
            image = add(
                f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8"
                "/Filter/FlateDecode",
                zlib.compress(picture.convert("L").tobytes()).decode("latin-1"),
            )
            resources += f"/XObject<</I {image}>>"
            content += f"q {width} 0 0 {height} 0 0 cm /I Do Q 3 Tr "
        for text, x, y, size, *slant in marks:
            shown, sine = "".join(f"{codes[character]:04x}" for character in text), sum(slant)
            content += (
                f"BT /F {size} Tf 1 {sine} {-sine} 1 {x} {height - y - 0.35 * size} Tm <{shown}> Tj ET\n"
            )
        frame = f"[0 0 {height} {width}]/Rotate 90" if sideways else f"[0 0 {width} {height}]"
        drawing = add("", content)
        kids.append(
            add(f"/Type/Page/Parent 2 0 R/MediaBox{frame}/Resources<<{resources}>>/Contents {drawing}")
        )
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>"
    lock = add(f"/Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>")
    return _file(objects, f"/Encrypt {lock}/ID[<00><00>]" * encrypted)


def _file(objects, trailer):
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, text in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{text}\nendobj\n"
    end = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    return (body + table + end).encode("latin-1")
