// Text in the forms in which it travels: in a mail, a link or a page.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace hangman {

// Base64 without padding, for codes that travel through mail and chat. It is our own because Debian
// has no library for it that also compiles into the page.
std::string to_base64(std::string_view bytes);
std::string base64_digits(std::string_view text);  // Drops all but the 64 digits.
std::string from_base64(std::string_view digits);  // Takes only digits.

// Front coding leaves out of each line the start that it shares with the line before, and gives the
// length of that instead: "cat", "cats", "cow" become "0cat", "3s", "1ow". Sorted lines compress
// better in this form. Both functions give lines that each end in a newline.
std::string front_coded(std::span<const std::string> lines);
std::string front_decoded(std::string_view coded);

// For a mail that was saved as a file. Leaves out what a mail program puts between the letters that
// were written: HTML's tags and entities, and the escapes and line breaks of quoted-printable.
// Plain text loses no word by it, other than one in angle brackets.
std::string without_mail_markup(std::string_view text);

}  // namespace hangman
