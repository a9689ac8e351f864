version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, lll, nilerr, unconvert, wastedassign]
  settings:
    lll: {line-length: 120, tab-width: 4}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
