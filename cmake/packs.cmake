# The data that is built into the program: see src/platform/posix/embedded.h.
set(data ${PROJECT_SOURCE_DIR}/data)
set(scripts ${PROJECT_SOURCE_DIR}/scripts)
file(GLOB packs CONFIGURE_DEPENDS ${data}/packs/*.tsv)
file(GLOB block_lists CONFIGURE_DEPENDS ${data}/blocked/*.txt)

find_path(WORDNET_DIR data.noun PATHS /usr/share/wordnet REQUIRED)
set(english ${CMAKE_CURRENT_BINARY_DIR}/english.tsv)
add_custom_command(OUTPUT ${english}
                   COMMAND Python3::Interpreter -B ${scripts}/join-clues ${WORDNET_DIR} ${english}
                   DEPENDS ${scripts}/join-clues ${scripts}/clues.py ${scripts}/wordnet.py
                           ${data}/english.txt ${data}/english-familiar.tsv
                           ${data}/english-normal.tsv ${data}/english-hard.tsv
                           ${data}/english-senses.tsv ${data}/blocked/en.txt)

find_path(SCOWL_DIR english-words.10 PATHS /usr/share/dict/scowl REQUIRED)
set(dictionary ${CMAKE_CURRENT_BINARY_DIR}/dictionary.tsv)
add_custom_command(OUTPUT ${dictionary}
                   COMMAND Python3::Interpreter -B ${scripts}/make-dictionary ${SCOWL_DIR}
                           ${WORDNET_DIR} ${dictionary}
                   DEPENDS ${scripts}/make-dictionary ${scripts}/wordnet.py ${packs}
                           ${data}/english-familiar.tsv ${data}/pictures/words.tsv
                           ${data}/english-frequencies.tsv ${data}/english-hyphenated.txt
                           ${data}/blocked/en.txt)

generate(posix pack_files embed ${english} ${packs} ${dictionary})
generate(posix picture_files embed ${data}/pictures/words.tsv)
generate(posix block_list_files embed ${block_lists})
generate(posix alphabet_files embed ${data}/alphabets.txt)
generate(posix notice_files embed ${data}/NOTICE)
