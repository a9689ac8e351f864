// Package released tests that the exported Go names of the last release still work.
// What that release stored is tested in a browser, in app/e2e.
package released
