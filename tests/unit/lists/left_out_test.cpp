// Every piece of a file's text is in a word, in a clue, or among what was left out.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "lists/formats/formats.h"
#include "lists/layout/propose.h"
#include "support/reading.h"
#include "support/zip.h"

namespace hangman {
namespace {

// A file is its start, some of its pieces in any order, and its end. Each "%" in them stands for a
// word that is nowhere else in the file. A name with no extension is that of a zip.
struct FilePlan {
  std::string name;
  std::string start;
  std::vector<std::string> pieces;
  std::string end;
};

const std::vector<std::string> typed_lines = {
    "%\n",          "% - % %\n",    "%,%\n",        "%,%,%, %\n",
    "%\t%\t\t%\n",  "1. %\n",       "% 12\n",       "# %\n",
    "\n",           "-----\n",      "%:\n",         "Week 3 %\n",
    "Q: %\nA: %\n", "% (%) = %\n",  "%: %, %, %\n", "\"%\n%\";%\n",
    "  %\n",        "% % % % %.\n", "a) %\n",       "%/% | %\n",
    "% 猫 - %\n",   ",%\n",         "word,clue\n",  "same - % % % % % %\n"};

std::string in_docx(const std::string& text) { return "<p><r><t>" + text + "</t></r></p>"; }
const std::string docx_row = "<tr><tc>" + in_docx("%") + "</tc><tc>" + in_docx("%") + "</tc></tr>";
const std::string docx_list = "<tc>" + in_docx("%") + in_docx("%") + in_docx("%") + "</tc>";
const std::string open_row =
    "<table-row><table-cell><p>%</p></table-cell><table-cell><p>%</p></table-cell></table-row>";
const std::string open_document = "mimetype\napplication/vnd.oasis.opendocument.";
const std::string xlsx_cell = R"(<c t="inlineStr"><is><t>%</t></is></c>)";

const std::vector<FilePlan> file_plans = {
    {"a.txt", "%\n", typed_lines},
    {"a.csv", "%,%\n", typed_lines},
    {"a.txt",
     "#separator:tab\n#tags column:3\n",
     {"%\t%\t%\n", "<b>%</b>\t%\t\t%\n", "% {{c1::%}}\t%\n", "{{c1::%::%}} %\t\n", "\t%\n"}},
    {"a.dic", "3\n", {"%/AB\n", "%\tpo:%\n", "# %\n", "\t%\n"}},
    {"a.md",
     "---\nby: %\n---\n",
     {"# %\n", "% %.\n\n", "- %\n  - %\n", "1. **%** %\n", "\n|%|%|%|\n|-|-|-|\n|%|%|%|\n\n"}},
    {"a.json",
     "// %\n[\"%\"",
     {R"(,"%")", R"(,{"word":"%","hint":["%"],"%":{"%":"%"}})", R"(,["%","%"])", R"(,{"%":"%"})",
      R"(,{"title":"%","%":["%","%","%"],"_a":{"%":"%"},"words":[{"term":"%"}]})",
      R"(,{"%":{"clue":"%"}})", R"(,{"%":[]})"},
     "]"},
    {"a.yaml", "", {"%: %\n", "# %\n", "%:\n  - %\n  - %\n", "%:\n  word: %\n  %: %\n"}},
    {"a.py",
     "w = ['%']\n",
     {"% = ['%', '%']\n", "hints = ['%', '%']\n", "def f():\n  a = ['%']\n", "print('%')\n",
      "# %\n", "b = {'%': '%'}\n", "c = '% %'.split()  # %\n"}},
    {"a.kvtml",
     "<kvtml title='%'>",
     {"<e><o>%</o><t>%</t></e>", "<e><o r='%'>%</o><t r='%'>%</t></e>"},
     "</kvtml>"},
    {"docx",
     "word/document.xml\n<document><body>",
     {in_docx("%"), in_docx("% - %"), "<tbl>" + docx_row + docx_row + "</tbl>",
      "<tbl><tr>" + docx_list + docx_list + "</tr></tbl>",
      "<p><r><rPr><vanish/></rPr><t>%</t></r></p>"},
     "</body></document>"},
    {"odt",
     open_document + "text\fcontent.xml\n<content><body><text>",
     {"<p>%</p>", "<h>%</h>", "<p>%<note><p>%</p></note></p>",
      "<table>" + open_row + open_row + "</table>"},
     "</text></body></content>"},
    {"ods",
     open_document + "spreadsheet\fcontent.xml\n<content><body><spreadsheet><table>",
     {open_row, open_row + "</table><table>", "<frame><p>%</p></frame>"},
     "</table></spreadsheet></body></content>"},
    {"xlsx",
     "xl/workbook.xml\n<workbook><sheets><sheet "
     "id='a'/></sheets></workbook>\fxl/_rels/workbook.xml.rels\n"
     "<R><Relationship Id='a' Target='s.xml'/></R>\fxl/s.xml\n<worksheet><sheetData>",
     {"<row>" + xlsx_cell + "</row>", "<row><c/>" + xlsx_cell + "</row>",
      "<row>" + xlsx_cell + xlsx_cell + xlsx_cell + "</row>"},
     "</sheetData></worksheet>"}};

struct MadeFile {
  std::string name;
  std::string bytes;
  std::vector<std::string> words;
};

MadeFile any_file() {
  const FilePlan& plan =
      file_plans[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, file_plans.size()))];
  // Real files repeat a few kinds of line, and the proposal goes by that.
  const auto kinds =
      *rc::gen::container<std::vector<std::string>>(3, rc::gen::elementOf(plan.pieces));
  std::string pattern = plan.start + kinds[0];
  for (int left = *rc::gen::inRange(0, 30); left > 0; --left) pattern += *rc::gen::elementOf(kinds);

  MadeFile file{plan.name};
  for (const char c : pattern + plan.end) {
    const std::size_t n = file.words.size();
    const auto letter = [](std::size_t number) { return static_cast<char>('a' + number % 26); };
    if (c == '%') file.words.push_back({'z', 'q', letter(n / 26), letter(n), 'x'});
    file.bytes += c == '%' ? file.words.back() : std::string(1, c);
  }
  if (!contains(plan.name, '.')) file.bytes = zip_of(file.bytes);
  return file;
}

void expect_all_accounted_for(const MadeFile& file, const WordList& list) {
  std::string seen;
  for (std::size_t i = 0; i < list.lexicon.size(); ++i)
    seen += fmt::format("{} {} ", list.lexicon.spelling(i), list.lexicon.clue(i));
  for (const LeftOut& it : list.findings.left_out.first) seen += it.text + ' ';
  for (const std::string& word : file.words)
    if (!search_text(seen, word)) RC_FAIL(word + " is lost from " + file.name + ":\n" + file.bytes);
}

RC_GTEST_PROP(LeftOut, HoldsAllTextThatIsInNoEntryWhateverTheReading, ()) {
  for (int files = 0; files < 10; ++files) {
    const MadeFile made = any_file();
    const ListFile file = open_file(made.bytes, made.name);
    Reading reading = propose_reading(file).reading;
    expect_all_accounted_for(made, read_words(file, reading));

    for (int changes = 0; changes < 3; ++changes) {
      const auto place = [] { return *rc::gen::inRange<std::size_t>(0, 4); };
      reading.set_role(place(), static_cast<RowRole>(place()));
      reading.parts[place() % reading.parts.size()].set(place(), static_cast<ColumnRole>(place()));
    }
    reading.cut.lines_per_entry = *rc::gen::element(1, 1, 2);
    reading.cut.is_run = *rc::gen::element(false, false, true);
    reading.cut.strip = static_cast<Strip>(*rc::gen::inRange(0, 5));
    expect_all_accounted_for(made, read_words(file, reading));
  }
}

TEST(LeftOut, TheOptionInItsWarningBringsItBack) {
  for (const auto& [text, lost] :
       {std::pair("word,clue,notes\ncat,purrs,small", "small"),
        {"cat - purrs\ndog - barks\nelk - grazes\nLearn these by heart.", "LEARN THESE"},
        {"otter\n\n|a|b|\n|-|-|\n|cat|purrs|\n|dog|barks|", "OTTER"},
        {"words = ['cat', 'dog', 'elk']\nhints = ['purrs', 'barks']", "PURRS"}}) {
    const std::string warning = warnings(text);
    const std::size_t at = *search_text(warning, "; --") + 4;
    std::string_view rest = std::string_view(warning).substr(at);
    std::string name(take_until(rest, ' '));
    std::replace(name.begin(), name.end(), '-', '_');
    ReadOptions options;
    ASSERT_TRUE(set_read_option(options, name, take_until(rest, ' '))) << warning;
    EXPECT_THAT(entries(text), testing::Not(testing::HasSubstr(lost)));
    EXPECT_THAT(entries(text, "list.txt", options), testing::HasSubstr(lost));
  }
}

TEST(LeftOut, ListsTheFirstThousandAndCountsThemAll) {
  std::string text = "Week 3\n";
  for (int i = 1; i <= 1500; ++i) text += fmt::format("{}. cat\n", i);
  const LeftOutList left_out = read_list(text, "a", {}).findings.left_out;
  EXPECT_EQ(left_out.count, 1501);
  EXPECT_EQ(left_out.first.size(), 1000);
  EXPECT_EQ(fmt::format("{} {} {}", left_out.first[0].line, left_out.first[0].text,
                        left_out.first[0].reason),
            "1 Week 3 a heading");
}

}  // namespace
}  // namespace hangman
