version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [copyloopvar, errorlint, intrange, nilerr, unconvert, wastedassign]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
