# Checks a tournament archive on GitHub. Copy it to .github/workflows/hexlint.yml, and set the repository
# variable HEXLINT_SOURCE to the address from which git can clone hexlint.
#
# The reports show both armies, so only the folder "finished" is checked, and "running" is not even fetched.
# Move a game there when it is over. It runs for the main branch alone, so a pull request publishes nothing.
#
# The job fails with the status 1 on a finding, 2 on a game that cannot be read, and 3 on one that is incomplete.
name: hexlint

on:
  push:
    branches: [main]

permissions:
  contents: read
  actions: read
  security-events: write

jobs:
  check:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        share: [0, 1] # from 0 on; add more for a larger archive
    env:
      SHARE: ${{ matrix.share }}
    steps:
      - uses: actions/checkout@v4
        with:
          sparse-checkout: |
            /*
            !/running/
          sparse-checkout-cone-mode: false
          persist-credentials: false

      - name: Build hexlint
        env:
          HEXLINT_SOURCE: ${{ vars.HEXLINT_SOURCE }}
        run: |
          git clone --depth 1 "$HEXLINT_SOURCE" "$RUNNER_TEMP/hexlint"
          "$RUNNER_TEMP/hexlint/quickstart" build
          echo "$RUNNER_TEMP/hexlint/build" >>"$GITHUB_PATH"

      - name: Check the finished games
        env:
          SHARES: ${{ strategy.job-total }}
        run: |
          # Each entry of "finished" goes to one job, so it must be a game or hold some.
          if [ ! -d finished ]; then echo 'There is no folder "finished".' >&2; exit 2; fi
          find finished/ -mindepth 1 -maxdepth 1 ! -name '.git*' ! -name .DS_Store ! -name hexlint.conf \
            ! \( -type f -name '*.md' \) >entries.txt
          # Loose saves, logs, sheets and ZIP archives stay together, for they may be parts of one game.
          sort entries.txt | awk -v shares="$SHARES" -v share="$SHARE" \
            '(tolower($0) ~ /\.(bt[lect]|vlog|vsav|csv|zip)$/ ? 0 : NR % shares) == share' >share.txt
          if [ ! -s share.txt ]; then exit 0; fi
          set --
          if [ -f baseline.txt ]; then set -- --baseline baseline.txt; fi
          mkdir reports
          hexlint check --umpire --files-from share.txt "$@" --format github --statistics \
            --output sarif=reports/hexlint.sarif --output csv=reports/hexlint.csv --output html=reports/index.html

      - name: Keep the reports
        if: ${{ !cancelled() && hashFiles('reports/index.html') != '' }}
        uses: actions/upload-artifact@v4
        with:
          name: hexlint-${{ matrix.share }}
          path: reports

      # Remove this step if the repository has no code scanning.
      - name: Show the findings as alerts
        if: ${{ !cancelled() && hashFiles('reports/hexlint.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: reports/hexlint.sarif
          category: hexlint-${{ matrix.share }}
