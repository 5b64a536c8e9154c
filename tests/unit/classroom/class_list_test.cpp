#include <gmock/gmock.h>

#include "classroom/marks/class_list.h"

namespace hangman {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_in(std::string_view text, const ReadOptions& options = {}) {
  const auto classes = classes_listed(read_class_list(text, "", options).pupils, "");
  return classes.empty() ? std::vector<std::string>() : classes.front().pupils;
}

std::string why_refused(std::string_view text) {
  try {
    return "not refused: " + std::to_string(names_in(text).size());
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(ClassList, IsReadHoweverItWasSaved) {
  for (const char* text :
       {"Ada Low\nZoë O'Neil-Day\nBo", "\uFEFFAda Low\r\n\r\n Zoë  O'Neil-Day \r\nBo\r\n",
        "1. Ada Low\n2) Zoë O'Neil-Day\n• Bo", "Name\nAda Low\nZoë O'Neil-Day\nBo",
        "\"Ada Low\",,\n\"Zoë O'Neil-Day\",,\nBo,,\n,,",
        "Surname,First name\nLow,Ada\nO'Neil-Day,Zoë\n,Bo", "Ada Low, Zoë O'Neil-Day, Bo",
        "1\tAda Low\t4B\tada@example.org\n2\tZoë O'Neil-Day\t4B\t\n3\tBo\t4B\t",
        "Ada Low <ada@example.org>\nZoë O'Neil-Day <zoe@example.org>\nBo <bo@example.org>",
        "\"Low, Ada\" <ada@example.org>; Zoë O'Neil-Day <zoe@example.org>; Bo <bo@example.org>",
        "Class 4B\n\n1. Ada Low\n2. Zoë O'Neil-Day\n3. Bo",
        "4B;;;\nNo.;First name;Surname;House\n1;Ada;Low;Red\n2;Zoë;O'Neil-Day;Red\n3;Bo;;Red"})
    EXPECT_THAT(names_in(text), ElementsAre("Ada Low", "Zoë O'Neil-Day", "Bo")) << text;
  EXPECT_THAT(names_in("King, Jr.\nSam\nsam\nPupil 1"),
              ElementsAre("King, Jr.", "Sam", "sam (2)", "Pupil 1"));
  EXPECT_THAT(names_in("Lovelace, Ada\nAdams, Eve"), ElementsAre("Ada Lovelace", "Eve Adams"));
  EXPECT_THAT(names_in(" \n"), ElementsAre());
  EXPECT_THROW(names_in("PK\3\4 a workbook"), Error);
  EXPECT_THROW(names_in(std::string(65, 'a')), Error);
}

TEST(ClassList, PutsTheGivenNameFirstUnderAnyHeadings) {
  for (const std::string headings :
       {"Прізвище,Ім'я", "Nom de famille,Prénom", "Name,Vorname", "Surname,Preferred name",
        "Surname,Other names", "Primer apellido,Nombre", "Cognome,Nome", "Surname, First name"})
    EXPECT_THAT(names_in(headings + "\nLow,Ada"), ElementsAre("Ada Low")) << headings;
}

TEST(ClassList, HasCellsAtCommasWithSpacesUnderLabels) {
  EXPECT_THAT(names_in("First name, Surname\nAda, Low"), ElementsAre("Ada Low"));
  EXPECT_THAT(names_in("Name,House\nAda\tLow,Red\nBo,Red; Blue"), ElementsAre("Ada Low", "Bo"));
}

TEST(ClassList, LosesNobodyToAnOddLine) {
  EXPECT_THAT(names_in("Ada\tLow\nJames\tLast\nEve\tHill", {.column = "1,2"}),
              ElementsAre("Ada Low", "James Last", "Eve Hill"));
  EXPECT_THAT(names_in("Low, Ada\nHill, Eve\nDay,Bo"),
              ElementsAre("Ada Low", "Eve Hill", "Bo Day"));
}

TEST(ClassList, AsksRatherThanGluesUnknownColumns) {
  for (const char* text : {"Ada Low,F,Blue\nBo Day,M,Red", "Ada\tLow\nBo\tDay",
                           "Legal Surname,Surname,Forename\nLow,Low,Ada"})
    EXPECT_THAT(why_refused(text), HasSubstr("--column")) << text;
  EXPECT_THAT(names_in("Low\tAda\tF\nDay\tBo\tM", {.column = "2,1"}),
              ElementsAre("Ada Low", "Bo Day"));
  EXPECT_THAT(names_in("Suku;Etu\nLow;Ada", {.column = "etu,suku"}), ElementsAre("Ada Low"));
}

TEST(ClassList, AGuessedEncodingIsToldAndCanBeOverruled) {
  EXPECT_THAT(read_class_list("Zo\xEB").warnings.at(0).with_detail(), HasSubstr("--encoding"));
  EXPECT_THAT(names_in("Zo\xEB", {.encoding = "windows-1252"}), ElementsAre("Zoë"));
}

TEST(ClassList, OneWithNoNamesOrTooManyIsRefused) {
  EXPECT_THAT(why_refused("Name\n"), HasSubstr("no names"));
  EXPECT_THAT(why_refused("ada@example.org\nbo@example.org"), HasSubstr("no names"));
  std::string many;
  for (std::size_t i = 0; i < max_pupils; ++i) many += "Ada\n";
  EXPECT_EQ(names_in(many).size(), max_pupils);
  EXPECT_THAT(why_refused(many + "Bo"), HasSubstr("limit of 5,000 names"));
}

TEST(ClassList, KeepsEachPupilsClassAndLeavesOtherColumnsOut) {
  const ClassList list = read_class_list("Name,Class,House\nSam,4A,Red\nSam,4B,");
  ASSERT_EQ(list.pupils.size(), 2);
  EXPECT_EQ(list.pupils[1].name + ' ' + list.pupils[1].class_name, "Sam 4B");
  EXPECT_EQ(classes_listed(list.pupils, "").size(), 2);
  EXPECT_EQ(classes_listed(list.pupils, "4b").at(0).name, "4B");
  EXPECT_EQ(list.pupils[0].name + ' ' + list.pupils[0].class_name, "Sam 4A");
}

}  // namespace

}  // namespace hangman
