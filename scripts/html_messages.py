"""Prints the texts and labels of HTML files as calls of tr, for xgettext to read as C.

src/page/messages.ts finds the same ones in the page, and translates them.
"""

import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path


class Sentences(HTMLParser):
    translated = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.translated = tag not in ("script", "style") and ("translate", "no") not in attrs
        for name, value in attrs:
            if value and name in ("aria-label", "placeholder"):
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        self.translated = True

    def handle_data(self, data: str) -> None:
        sentence = " ".join(re.sub("{{.+?}}", "", data).split())
        if sentence and self.translated:
            print(f"tr({json.dumps(sentence, ensure_ascii=False)});")


if __name__ == "__main__":
    for path in sys.argv[1:]:
        Sentences().feed(Path(path).read_text(encoding="utf-8"))
