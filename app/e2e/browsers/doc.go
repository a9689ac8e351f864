// Package browsers runs the main flow of each game in Chromium, Firefox and WebKit.
//
// BROWSERS lists the engines to try, as make test-browsers does; without it the tests
// skip. SHOTS names a folder for a screenshot of each view in each engine.
package browsers
