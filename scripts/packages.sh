# shellcheck shell=bash
# The Debian packages that each job needs, and installing those that are missing.

# shellcheck disable=SC2034 # The scripts that source this file use them.
{
  game_packages=(g++ cmake ninja-build pkg-config python3 libcli11-dev libfmt-dev libicu-dev
    libminizip-dev libncurses-dev libpugixml-dev libsqlite3-dev libsqlitecpp-dev nlohmann-json3-dev
    libgumbo-dev libutfcpp-dev libyaml-dev libzstd-dev python3-polib scowl wordnet-base zlib1g-dev
    libmd4c-dev libmd4c-html0-dev libuchardet-dev)
  page_packages=(emscripten esbuild)
  report_packages=(chromium-headless-shell fonts-dejavu-core python3-markdown python3-pygments)
  test_packages=(libgmock-dev libgtest-dev librapidcheck-dev python3-pytest python3-pytest-xdist
    python3-openpyxl tmux pocketsphinx-en-us unicode-cldr-core wamerican make zip poppler-utils
    "${report_packages[@]}")
  page_test_packages=(chromium-headless-shell firefox-esr webkit2gtk-driver xvfb
    fonts-noto-core fonts-noto-color-emoji)
  lint_packages=(clang-format-16 clang-tidy-16 flake8 gettext git mypy shellcheck)
}

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# It talks on standard error only, and leaves standard input alone.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If the build fails, install your system's versions of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq --yes --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}

# The page's libraries, and its test and lint tools. A Node that is not Debian's brings its own npm,
# which Debian's would conflict with.
install_node_packages() {
  command -v npm >/dev/null || install_packages npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}
