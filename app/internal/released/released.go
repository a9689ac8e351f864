// Package released names the last release, and tests that its exported Go names still work.
// What that release stored is tested in a browser, in app/e2e.
package released

// Commit is the last release.
const Commit = "430636d"
