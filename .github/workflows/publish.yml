# A tag such as v2.0 puts the site on GitHub Pages, and the downloads in a release.
# Pages must be set to deploy from GitHub Actions, and its environment must allow those tags.
name: Publish
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        debian: [12, 13]
    container: debian:${{ matrix.debian }}
    env:
      MAINTAINER: ${{ vars.MAINTAINER || format('{0} <{0}@users.noreply.github.com>', github.repository_owner) }}
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package
      - run: mkdir downloads && cp build/release/hangman_*.deb downloads
      # The page, the assignment and the site are the same for any system.
      - if: matrix.debian == 12
        run: |
          build/release/hangman web -o downloads/hangman.html
          build/release/hangman web --site build/site
          scripts/pack-assignment downloads/hangman-assignment.zip
      - if: matrix.debian == 12
        uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - uses: actions/upload-artifact@v7
        with:
          name: downloads-${{ matrix.debian }}
          path: downloads
          if-no-files-found: error

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes hangman*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
