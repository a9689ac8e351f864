//go:build !js

package browsers

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// command is one of WebDriver's, under its names in the two protocols that carry them.
type command struct{ method, path, marionette string }

var (
	navigate       = command{"POST", "/url", "WebDriver:Navigate"}
	execute        = command{"POST", "/execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"POST", "/actions", "WebDriver:PerformActions"}
	switchToFrame  = command{"POST", "/frame", "WebDriver:SwitchToFrame"}
	screenshot     = command{"GET", "/screenshot", "WebDriver:TakeScreenshot"}
)

type object = map[string]any

// driver sends a command to a browser, and returns the reply: {"value": …}.
type driver func(command, object) ([]byte, error)

// webDriver speaks to a session over HTTP.
func webDriver(session string) driver {
	client := &http.Client{Timeout: 2 * patience}
	return func(c command, parameters object) ([]byte, error) {
		var body []byte
		if c.method == "POST" {
			body, _ = json.Marshal(parameters)
		}
		request, err := http.NewRequest(c.method, session+c.path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer func() { _ = response.Body.Close() }()
		reply, err := io.ReadAll(response.Body)
		if err == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%.500s", reply)
		}
		return reply, err
	}
}

// marionette speaks Firefox's own protocol, as Debian packs no WebDriver server for it.
// Each message is its length, a colon and JSON.
func marionette(connection net.Conn) (driver, error) {
	reader := bufio.NewReader(connection)
	receive := func() ([]byte, error) {
		var length int
		_ = connection.SetReadDeadline(time.Now().Add(2 * patience))
		if _, err := fmt.Fscanf(reader, "%d:", &length); err != nil {
			return nil, err
		}
		message := make([]byte, length)
		_, err := io.ReadFull(reader, message)
		return message, err
	}
	_, err := receive() // a greeting
	sent := 0
	return func(c command, parameters object) ([]byte, error) {
		sent++
		request, _ := json.Marshal([]any{0, sent, c.marionette, parameters})
		if _, err := fmt.Fprintf(connection, "%d:%s", len(request), request); err != nil {
			return nil, err
		}
		message, err := receive()
		if err != nil {
			return nil, err
		}
		var reply [4]json.RawMessage // kind, number, error, result
		if err := json.Unmarshal(message, &reply); err != nil || string(reply[2]) != "null" {
			return nil, fmt.Errorf("%.500s", message)
		}
		return reply[3], nil
	}, err
}
