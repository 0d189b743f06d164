"""Tells by its content what a file is, and decodes it if it is text."""

import codecs
import re
from contextlib import suppress

from shared.bingo.task_lists.rows import Unreadable

SEND_INSTEAD = "Send an xlsx, CSV or text file."
_SAVE_AS_UTF8 = 'Save the file as "CSV UTF-8" or xlsx.'

_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old Excel (.xls) or Word file, or one with a password",
    rb"%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp|II\*\0|MM\0\*": "an image or video",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|meta|svg)": "a web page or XML",
    rb"(\xef\xbb\xbf)?\s*(\[\s*[\[{\"]|\{\s*\")": 'JSON without the form {"tasks": [...]}',
    rb"(?i)--\S+\r\ncontent-": "a multipart form, not the file's own bytes",
}
# UTF-32 first: its mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# What a Western Excel writes as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_LETTERS = "àáâãäåçèéêëìíîïñòóôõöøùúûü"
# Signs of the wrong code page: a rare character, a capital or a quotation mark inside a word,
# a word of nothing but accents, or UTF-8 taken byte by byte.
_GARBLED = re.compile(
    f"[^\0-\x7f{_LETTERS}{_LETTERS.upper()}ßæœ\xa0‘’“”„«»–—…•·€£°ºª²³½¼×©®™¡¿´]"
    f"|[a-z][{_LETTERS.upper()}]|[a-z][‘“”„•·«»£¡¿][a-z]"
    f"|[{_LETTERS}{_LETTERS.upper()}]{{4}}|Ã[\xa0-\xbf]|â€"
)
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f]")


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def decode(content: bytes) -> str:
    for signature, name in _OTHER_FORMATS.items():
        if re.match(signature, content, re.DOTALL):
            raise Unreadable(f"this is {name}. {SEND_INSTEAD}")
    # DOS programs end a file with Ctrl-Z.
    text = re.sub("\r\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", _as_text(content)).rstrip("\0\x1a")
    if control := _NOT_TEXT.search(text):
        raise Unreadable(f"holds bytes that are not text. {SEND_INSTEAD}", _row_of(control))
    if lost := re.search("\ufffd", text):
        raise Unreadable(f"has a damaged character. {_SAVE_AS_UTF8}", _row_of(lost))
    return text


def _as_text(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    even, odd = content[::2].count(0), content[1::2].count(0)
    if abs(even - odd) > len(content) / 4:
        return content.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    with suppress(UnicodeDecodeError):
        return content.decode()
    return _in_a_code_page(content)


def _in_a_code_page(content: bytes) -> str:
    signs = []
    for code_page in _CODE_PAGES:
        text = content.decode(code_page, "replace")
        garbled = _GARBLED.search(text)
        if garbled is None or _NOT_TEXT.search(text):
            return text
        signs.append(garbled)
    raise Unreadable(f"has letters in an unknown encoding. {_SAVE_AS_UTF8}", _row_of(signs[0]))


def _row_of(match: re.Match[str]) -> int:
    return len(re.findall("\r\n?|\n", match.string[: match.start()])) + 1
