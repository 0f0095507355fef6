"""Printing sheets, and reading the PDF back."""

from io import BytesIO

from documents import squeezed
from pypdf import PdfReader

from laddergram.printing.style import Style
from laddergram.publishing import render
from laddergram.sheets.sheet import SheetFile


def pdf_bytes(*sheets, **style):
    return render(SheetFile(sheets), ".pdf", Style(**style))[0]


def pdf(*sheets, **style):
    return PdfReader(BytesIO(pdf_bytes(*sheets, **style)))


def texts(reader):
    return [squeezed(page.extract_text()) for page in reader.pages]


def pieces(page):
    """Each piece of text with its size and where it begins."""
    found = []

    def visit(text, page_matrix, text_matrix, font, size):
        if text.strip():
            x, y = text_matrix[4] * page_matrix[0] + page_matrix[4], text_matrix[5] * page_matrix[3] + page_matrix[5]
            found.append((text.strip(), size, x, y, font["/BaseFont"]))

    page.extract_text(visitor_text=visit)
    return found


def as_text(sheets, style):
    return render(SheetFile(tuple(sheets)), ".txt", style)[0].decode()


def figure_nodes(node):
    node = node.get_object()
    if isinstance(node, list):
        return [found for child in node for found in figure_nodes(child)]
    if not isinstance(node, dict):
        return []
    return [node] if "/Alt" in node else figure_nodes(node["/K"]) if "/K" in node else []


def figures(reader):
    """The alternative text of each figure, in reading order."""
    return [node["/Alt"] for node in figure_nodes(reader.root_object["/StructTreeRoot"])]


def figure_bounds(reader):
    """Left, bottom, right and top in points, less the margin of 10 that a drawing has all round."""
    bounds = (node["/A"][0]["/BBox"] for node in figure_nodes(reader.root_object["/StructTreeRoot"]))
    return [(left + 10, bottom + 10, right - 10, top - 10) for left, bottom, right, top in bounds]
