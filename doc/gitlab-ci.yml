# Checks a tournament archive on GitLab. Copy it to .gitlab-ci.yml, and set the CI/CD variable HEXLINT_SOURCE
# to the address from which git can clone hexlint.
#
# The reports show both armies, so only the folder "finished" is checked. Move a game there when it is over.
# It runs for the default branch alone, so a merge request publishes nothing.
#
# The job fails with the status 1 on a finding, 2 on a game that cannot be read, and 3 on one that is incomplete.
hexlint:
  image: debian:bookworm
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  parallel: 2 # raise it for a larger archive
  before_script:
    - apt-get -qq update && apt-get -qq install --no-install-recommends -y git ca-certificates
    - git clone --depth 1 "$HEXLINT_SOURCE" /opt/hexlint
    - /opt/hexlint/quickstart build
    - export PATH="/opt/hexlint/build:$PATH"
  script:
    - |
      # Each entry of "finished" goes to one job, so it must be a game or hold some.
      SHARES=${CI_NODE_TOTAL:-1} SHARE=$((${CI_NODE_INDEX:-1} - 1))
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
      hexlint check --umpire --files-from share.txt "$@" --format short --statistics \
        --output junit=reports/hexlint.xml --output csv=reports/hexlint.csv --output html=reports/index.html
  artifacts:
    when: always
    paths: [reports]
    reports:
      junit: reports/hexlint.xml
