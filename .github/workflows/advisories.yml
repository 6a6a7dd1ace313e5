name: Advisories

# An advisory can appear on any day, and fetching them needs the network, so this is apart from the tests.
on:
  push:
    branches: [main]
  pull_request:
    paths: [Cargo.lock, .deny.toml]
  schedule:
    - cron: "17 5 * * 1"
  workflow_call:

permissions:
  contents: read

jobs:
  advisories:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked cargo-deny
      - run: cargo deny --locked check advisories
