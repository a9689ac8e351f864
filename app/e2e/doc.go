// Package e2e tests the built page in Chromium, as a user meets it.
//
// CHROMIUM names the browser if it is not on the PATH. SHOTS names a folder for the
// screenshots that the tests of each screen's look take.
package e2e
