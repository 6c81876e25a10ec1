name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      # Warnings fail the tests, and each new Rust has new ones. The release is built with the same version, below.
      image: rust:1.95.0-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Install micromamba
        working-directory: /usr/local/bin
        run: |
          curl --fail --location --retry 3 --output micromamba \
            https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0/micromamba-linux-64
          echo "9496f94a8b78c536573c93d946ec9bba74bd9ff79ee55aaa4b546e30db8f511b  micromamba" | sha256sum --check
          chmod +x micromamba
      # Git and Firefox both refuse a folder that belongs to another user.
      - run: chown -R root . "$HOME"
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    concurrency: pages
    permissions:
      contents: write
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: rustup toolchain install 1.95.0 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95.0
      # It fails while Pages is off. The site then has no address, and is only a file of the release.
      - uses: actions/configure-pages@v6
        id: pages
        continue-on-error: true
      - run: npm run release -- "$SITE"
        id: build
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      # An artifact outlives its attempt, and deploy-pages refuses two of one name.
      - uses: actions/upload-pages-artifact@v5
        if: steps.pages.outcome == 'success'
        with:
          name: site-${{ github.run_attempt }}
          path: dist/site
      - uses: actions/deploy-pages@v5
        if: steps.pages.outcome == 'success'
        with:
          artifact_name: site-${{ github.run_attempt }}
      # Last, and even if Pages failed, so that neither can stop the other.
      - run: .github/publish-release "$GITHUB_REF_NAME" dist/release/*
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
