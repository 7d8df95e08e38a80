name: Test and publish

on:
  push:
    branches: [main] # any other branch is tested once, as its pull request
  pull_request:
  workflow_dispatch:

# The runs of one branch take turns, so that a slow one cannot finish after a later one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        part: [lint, test, long, library]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          # Both go on the PATH, and the last is `python3`.
          python-version: |
            3.14
            3.11
      - run: .ci/run ${{ matrix.part }}

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    timeout-minutes: 15
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - name: Refuse to publish anything but the newest commit, as when an old run is repeated
        run: test "$(git ls-remote origin refs/heads/main | cut -f1)" = "$GITHUB_SHA"
      - id: deploy
        uses: actions/deploy-pages@v5
