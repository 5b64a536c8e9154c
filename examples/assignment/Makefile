# The rules and the algorithms are in src/. In the zip that is beside this file. In the whole
# Hangman project it is two folders up (../../), shared with the full game.
# $(wildcard X) lists the files that match X. $(if A,B,C) gives B if A is not empty, and else C.
SHARED := $(if $(wildcard src/game),src,../../src)
SOURCES := $(wildcard *.cpp $(SHARED)/game/*.cpp)
HEADERS := $(wildcard *.h $(SHARED)/game/*.h $(SHARED)/algorithms/*.h)
CXXFLAGS ?= -g -Wall -Wextra

# To make hangman from these files, run the line below. $@ stands for hangman.
hangman: $(SOURCES) $(HEADERS)
	$(CXX) -std=c++20 $(CXXFLAGS) -I$(SHARED) -o $@ $(SOURCES)

.PHONY: clean
clean:
	rm -f hangman
