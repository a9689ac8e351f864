//go:build !js

package browsers

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// engines start a browser with a profile of its own, which ends with the test.
var engines = map[string]func(*testing.T) driver{
	"chromium": startChromium, "firefox": startFirefox, "webkit": startWebKit,
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer func() { _ = listener.Close() }()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// start runs a program until the test ends, and returns its output.
func start(t *testing.T, env []string, name string, arguments ...string) io.Reader {
	program := exec.Command(name, arguments...)
	program.Env = append(os.Environ(), env...)
	output, err := program.StdoutPipe()
	check(t, err)
	check(t, program.Start())
	t.Cleanup(func() {
		_ = program.Process.Signal(os.Interrupt)
		defer time.AfterFunc(5*time.Second, func() { _ = program.Process.Kill() }).Stop()
		_ = program.Wait()
	})
	return output
}

func connect(t *testing.T, port string) net.Conn {
	for deadline := time.Now().Add(2 * patience); ; time.Sleep(100 * time.Millisecond) {
		connection, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err == nil {
			return connection
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func startSession(t *testing.T, env []string, server string, capabilities object) driver {
	port := freePort(t)
	start(t, env, server, "--port="+port)
	check(t, connect(t, port).Close())
	sessions := "http://127.0.0.1:" + port + "/session"
	request := object{"capabilities": object{"alwaysMatch": capabilities}}
	reply, err := webDriver(sessions)(command{method: "POST"}, request)
	check(t, err)
	var session struct{ Value struct{ SessionID string } }
	check(t, json.Unmarshal(reply, &session))
	send := webDriver(sessions + "/" + session.Value.SessionID)
	t.Cleanup(func() { _, _ = send(command{method: "DELETE"}, nil) })
	return send
}

func startChromium(t *testing.T) driver {
	arguments := []string{
		"--headless", "--disable-gpu", "--window-size=1280,1050", "--disable-component-update",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 { // Chromium refuses to run as root with its sandbox
		arguments = append(arguments, "--no-sandbox")
	}
	return startSession(t, nil, "chromedriver", object{"goog:chromeOptions": object{"args": arguments}})
}

func startWebKit(t *testing.T) driver {
	var display int
	xvfb := start(t, nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1050x24")
	_, err := fmt.Fscan(xvfb, &display)
	check(t, err)
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if len(found) == 0 {
		t.Fatal("WebKitGTK’s MiniBrowser is missing")
	}
	env := []string{
		fmt.Sprint("DISPLAY=:", display), "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1",
	}
	return startSession(t, env, "WebKitWebDriver", object{"webkitgtk:browserOptions": object{
		"binary": found[len(found)-1], "args": []string{"--automation", "--geometry=1280x1000"}}})
}

func startFirefox(t *testing.T) driver {
	profile, port := t.TempDir(), freePort(t)
	preferences := `user_pref("marionette.port", ` + port + `);
		user_pref("network.dns.disabled", true);
		user_pref("dom.w3c_touch_events.enabled", 1);`
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o644))
	env := []string{"HOME=" + profile, "MOZ_HEADLESS_WIDTH=1280", "MOZ_HEADLESS_HEIGHT=1150"}
	window := []string{"--headless", "--width=1280", "--height=1050"}
	start(t, env, "firefox-esr", append(window, "--marionette", "--no-remote", "--profile", profile)...)
	connection := connect(t, port)
	send, err := marionette(connection)
	check(t, err)
	_, err = send(command{marionette: "WebDriver:NewSession"}, object{})
	check(t, err)
	t.Cleanup(func() {
		_, _ = send(command{marionette: "Marionette:Quit"}, object{})
		_, _ = io.Copy(io.Discard, connection) // until it has let go of the profile
		_ = connection.Close()
	})
	return send
}
