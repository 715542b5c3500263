"""Taking the HTML out of titles, descriptions and other cells."""

import re

from selectolax.lexbor import LexborHTMLParser

from shopsim._importers.files.header import clean

# Each matches a `<` that is plain text, which a parser would take for a tag and drop with the words after it.
_TEXT_IN_A_DESCRIPTION = re.compile(r"<(?!!--|[/!?]?[a-zA-Z][^<>]*>)")  # `width<height`
_FORMATTING = r"[abipu]|br|div|em|font|h\d|script|small|span|strong|style|su[bp]"
_TEXT_IN_A_TITLE = re.compile(rf"(?i)<(?!!--|/?(?:{_FORMATTING})(?:\s+[\w-]+=[^<>]*|\s*/?)>)")  # `<USB-C>`


def strip_html(text: str, *, is_title: bool = False, block_mark: str = "") -> str:
    """The text without tags, comments, scripts and styles. Of its tags, a title loses only those that format it.

    `block_mark` is put before and after each paragraph, list item, heading and line break.
    """
    if "<" not in text and "&" not in text:
        return text
    page = LexborHTMLParser((_TEXT_IN_A_TITLE if is_title else _TEXT_IN_A_DESCRIPTION).sub("&lt;", text))
    page.strip_tags(["script", "style", "iframe"])
    for block in page.css("p, br, div, ul, li, tr, h1, h2, h3, h4, h5, h6") if block_mark else ():
        block.insert_before(block_mark)
        block.insert_after(block_mark)
    return page.root.text(separator=" ") if page.root else ""


def without_html(cell: str, *, is_title: bool = False) -> str:
    """The cell's plain text. It is cleaned again if it had HTML, which leaves gaps and can encode any character."""
    return clean(strip_html(cell, is_title=is_title)) if "<" in cell or "&" in cell else cell
