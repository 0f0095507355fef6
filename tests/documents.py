"""Making the office files that teachers keep lists in, and reading the text of a page."""

import io

import docx
import openpyxl


def saved(file) -> bytes:
    stream = io.BytesIO()
    file.save(stream)
    return stream.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def document(*paragraphs, style=None):
    file = docx.Document()
    for paragraph in paragraphs:
        file.add_paragraph(paragraph, style)
    return file


def squeezed(text):
    """Text without its white space, which a PDF does not keep."""
    return "".join(text.split())
