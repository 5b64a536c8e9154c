"""The finer rules of Word's and OpenDocument's files, and the limits on nested formats."""

import json
import zipfile

import pytest


def zipped(hangman, parts: dict[str, str]) -> str:
    with zipfile.ZipFile(hangman.folder / "a.zip", "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(name, content, compresslevel=1)
    return "a.zip"


def docx(hangman, body: str, **related: str) -> str:
    links = "".join(f'<Relationship Type="x/{name}" Target="{name}.xml"/>' for name in related)
    return zipped(hangman, {
        "word/document.xml": f"<document><body>{body}</body></document>",
        "word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>",
        **{f"word/{name}.xml": f"<{name}>{xml}</{name}>" for name, xml in related.items()},
    })


def open_document(hangman, kind: str, body: str, styles: str = "") -> str:
    return zipped(hangman, {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "content.xml": f"<content><automatic-styles>{styles}</automatic-styles>"
                       f"<body><{kind}>{body}</{kind}></body></content>",
    })


def read(hangman, *args: str) -> tuple[str, str]:
    """The entries as "WORD=clue|WORD", and what the user is told."""
    run = hangman("words", "show", *args)
    return "|".join(run.stdout.replace("\t", "=").splitlines()), run.stderr


def paragraphs(text: str) -> str:
    """A paragraph for each part between slashes, which is as good in either format."""
    return "".join(f"<p><r><t>{line}</t></r></p>" for line in text.split("/"))


def cell(text: str) -> str:
    return f"<tc>{paragraphs(text)}</tc>"


def row(*cells: str) -> str:
    return f"<tr>{''.join(map(cell, cells))}</tr>"


def as_open_table(rows: str) -> str:
    return f"<table>{rows}</table>".replace("tr>", "table-row>").replace("tc>", "table-cell>")


def control(content: str, properties: str = "") -> str:
    return f"<sdt><sdtPr>{properties}</sdtPr><sdtContent>{content}</sdtContent></sdt>"


def test_content_controls_are_read_but_for_their_prompts(hangman):
    rows = (row("Word", "Clue") + control(row("ant", "digs"))
            + f"<tr>{control(cell('bat'))}{cell('flies')}</tr>"
            + f"<tr>{cell('cow')}{control(cell('Click to enter text.'), '<showingPlcHdr/>')}</tr>")
    assert read(hangman, docx(hangman, f"<tbl>{rows}</tbl>")) == ("ANT=digs|BAT=flies|COW", "")


def test_a_row_may_start_late_and_a_table_may_be_framed_by_another(hangman):
    late = f'<tr><trPr><gridBefore val="1"/></trPr>{cell("bat")}{cell("flies")}</tr>'
    inner = f"<tbl>{row('No.', 'Word', 'Clue')}{row('1', 'ant', 'digs')}{late}</tbl>"
    body = f"<tbl>{row('')}<tr><tc>{inner}</tc></tr></tbl>"
    assert read(hangman, docx(hangman, body)) == ("ANT=digs|BAT=flies", "")


def test_a_text_box_is_read_once(hangman):
    box = f"<txbxContent>{paragraphs('bat/cow')}</txbxContent>"
    word = docx(hangman, f"<p><r><t>ant</t><AlternateContent><Choice>{box}</Choice>"
                         f"<Fallback>{box}</Fallback></AlternateContent></r></p>")
    assert read(hangman, word) == ("ANT|BAT|COW", "")
    assert json.loads(hangman("words", "check", word, "--json").stdout)["duplicates"] == 0

    shapes = "<frame><text-box><p>bat</p></text-box></frame><custom-shape><p>cow</p></custom-shape>"
    assert read(hangman, open_document(hangman, "text", f"<p>a{shapes}nt</p>")) == (
        "ANT|BAT|COW", "")


def test_hidden_text_in_word_is_reported(hangman):
    styles = ('<style styleId="a"><rPr><vanish/></rPr></style>'
              '<style styleId="b"><basedOn val="a"/></style>')
    body = ('<p><r><t>ant</t></r><r><rPr><vanish/></rPr><t>answer</t></r></p>'
            '<p><r><t>bat</t></r><r><rPr><rStyle val="b"/></rPr><t>key</t></r></p>'
            '<p><pPr><pStyle val="a"/></pPr><r><t>key</t></r>'
            '<r><rPr><vanish val="0"/></rPr><t>cow</t></r><del><r><t>s</t></r></del></p>')
    words, told = read(hangman, docx(hangman, body, styles=styles))
    assert words == "ANT|BAT|COW"
    assert '3 pieces of text were left out, such as "answer"' in told


def test_hidden_text_and_notes_in_opendocument_are_reported(hangman):
    styles = '<style name="T1"><text-properties display="none"/></style>'
    body = ('<p>a<span style-name="T1">answer</span>nt<note><p>an insect</p></note></p>'
            '<section display="none"><p>key</p></section>'
            '<p>bat<placeholder>Your word</placeholder></p>')
    words, told = read(hangman, open_document(hangman, "text", body, styles))
    assert words == "ANT|BAT"
    assert '3 pieces of text were left out, such as "answer"' in told


def test_footnotes_and_page_headers_are_reported(hangman):
    word = docx(hangman, paragraphs("ant/bat"), footnotes=paragraphs("an insect"),
                header=paragraphs("Hill School"))
    assert 'left out: "an insect"' in read(hangman, word)[1]
    assert "header or footer: Hill School" in hangman("words", "check", word).stdout


@pytest.mark.parametrize("kind", ["text", "spreadsheet"])
def test_grouped_rows(hangman, kind):
    rows = (f"<table-header-rows>{row('Word', 'Clue')}</table-header-rows><table-row-group>"
            f"{row('ant', 'digs')}<table-rows>{row('bat', 'flies')}</table-rows></table-row-group>")
    assert read(hangman, open_document(hangman, kind, as_open_table(rows))) == (
        "ANT=digs|BAT=flies", "")


@pytest.mark.parametrize("rows, options, wanted", [
    (row("ant/bat/cow", "dog/elk"), [], "ANT|BAT|COW|DOG|ELK"),
    (row("1. ant/2. bat/3. cow", "1. digs/2. flies/3. moos"), [], "ANT=digs|BAT=flies|COW=moos"),
    (row("ant/bat/cow", "digs/flies/moos"), ["--clue-column", "2"], "ANT=digs|BAT=flies|COW=moos"),
    (row("Word", "Clue") + row("ant/bat/cow", "digs/flies/moos"), [],
     "ANT=digs|BAT=flies|COW=moos"),
    (row("Week 1", "Week 2") + row("ant/bat/cow", "dog/elk/fox"), ["--category", "week 2"],
     "DOG|ELK|FOX"),
    (row("Week 1", "ant/bat/cow") + row("Week 2", "dog/elk/fox"), [], "ANT|BAT|COW|DOG|ELK|FOX"),
    (row("ant", "digs/bites/works") + row("bat", "flies"), [], "ANT=digs bites works|BAT=flies"),
])
def test_lists_inside_cells(hangman, rows, options, wanted):
    assert read(hangman, docx(hangman, f"<tbl>{rows}</tbl>"), *options)[0] == wanted
    assert read(hangman, open_document(hangman, "text", as_open_table(rows)), *options)[0] == wanted


def test_two_lists_of_one_length_may_be_words_and_clues(hangman):
    words, told = read(hangman, docx(hangman, f"<tbl>{row('ant/bat/cow', 'dog/elk/fox')}</tbl>"))
    assert words == "ANT|BAT|COW|DOG|ELK|FOX"
    assert "--clue-column 2" in told


def test_an_item_under_a_word_is_its_clue(hangman):
    items = "".join(
        f'<p><pPr><numPr><ilvl val="{i % 2}"/><numId val="1"/></numPr></pPr><t>{text}</t></p>'
        for i, text in enumerate(["ant", "digs", "bat", "flies"]))
    assert read(hangman, docx(hangman, items)) == ("ANT=digs|BAT=flies", "")
    items = "".join(
        f"<list-item><p>{word}</p><list><list-item><p>{clue}</p></list-item></list></list-item>"
        for word, clue in [("ant", "digs"), ("bat", "flies")])
    assert read(hangman, open_document(hangman, "text", f"<list>{items}</list>")) == (
        "ANT=digs|BAT=flies", "")


def test_wide_cells_count_against_the_limit(hangman):
    wide = f'<tr><tc><tcPr><gridSpan val="1023"/></tcPr></tc>{cell("ant")}</tr>'
    word = docx(hangman, f"<tbl>{wide * 20_000}</tbl>")
    assert "limit of 2,000,000 values" in hangman("words", "show", word, status=1).stderr


@pytest.mark.parametrize("name, start, item, count, told", [
    ("a.json", "[", "1,", 8_000_001, "limit of 8,000,000 values"),
    ("a.yaml", "", "-\n", 8_000_001, "limit of 8,000,000 values"),
    ("a.py", "a = [", "1,", 8_000_001, "limit of 8,000,000 values"),
    ("a.kvtml", "<kvtml>", "<e/>", 8_000_001, "limit of 8,000,000 values"),
    ("a.md", "", "- a\n", 500_001, "limit of 500,000 values"),
    ("a.md", "", "a", 2**22 + 1, "limit of 4 MiB"),
    ("a.md", "<div></div>", "<div>", 100_000, "limit of 64"),
])
def test_too_many_values(hangman, name, start, item, count, told):
    path = hangman.file(name, start + item * count)
    assert told in hangman("words", "show", path, status=1).stderr
