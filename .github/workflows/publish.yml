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
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package
      - run: build/release/hangman web -o build/release/hangman.html
      - run: scripts/pack-assignment build/release/hangman-assignment.zip
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: |
            build/release/hangman.html
            build/release/hangman-assignment.zip
            build/release/hangman_*.deb
          if-no-files-found: error
      - run: build/release/hangman web --site build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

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
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes hangman*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
