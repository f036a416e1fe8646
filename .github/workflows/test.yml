name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      # In the dev container's image, so that this tests it too.
      - run: docker build --tag warpwise .devcontainer
      - run: docker run --init --shm-size 1g --volume "$PWD:/warpwise" warpwise /warpwise/.ci/run
