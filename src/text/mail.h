// The text of a mail that was saved as a file.
#pragma once

#include <string>
#include <string_view>

namespace hangman {

// Leaves out what a mail program puts between the letters that were written: HTML's tags and
// entities, and the escapes and line breaks of quoted-printable. Plain text loses no word by it,
// other than one in angle brackets.
std::string without_mail_markup(std::string_view text);

}  // namespace hangman
