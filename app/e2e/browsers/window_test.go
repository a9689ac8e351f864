//go:build !js

package browsers

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is how long a test waits for what it expects. Only a failing test waits it out.
const patience = 60 * time.Second

// window is a browser's window, or the frame in it. Elements are given as JavaScript
// expressions, in which $ lists the visible matches of a selector.
type window struct {
	t       *testing.T
	send    driver
	pointer string // "mouse" or "touch"
}

func (w window) do(c command, parameters object) string {
	w.t.Helper()
	reply, err := w.send(c, parameters)
	if err != nil {
		w.t.Fatalf("%s %.300v: %v", c.path, parameters, err)
	}
	var result struct{ Value string }
	_ = json.Unmarshal(reply, &result) // a command that gives no text gives ""
	return result.Value
}

func (w window) visit(url string) {
	w.t.Helper()
	w.do(navigate, object{"url": "about:blank"})
	w.do(navigate, object{"url": url})
}

// eval returns an expression's value as a string.
func (w window) eval(expression string) string {
	w.t.Helper()
	const prelude = "const $ = s => [...document.querySelectorAll(s)].filter(e => e.checkVisibility());"
	return w.do(execute, object{"script": prelude + "return String(" + expression + ")", "args": []any{}})
}

func (w window) count(selector string) (n int) {
	w.t.Helper()
	_, _ = fmt.Sscan(w.eval(fmt.Sprintf("$(%q).length", selector)), &n)
	return n
}

// await polls an expression until accept is content.
func (w window) await(expression, wanted string, accept func(string) bool) string {
	w.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(30 * time.Millisecond) {
		got := w.eval(expression)
		if accept(got) {
			return got
		}
		if time.Now().After(deadline) {
			w.t.Errorf("%s is %.500q, wanted %s", expression, got, wanted)
			w.shoot("failure")
			w.t.FailNow()
		}
	}
}

func (w window) want(expression, value string) {
	w.t.Helper()
	w.await(expression, fmt.Sprintf("%q", value), func(got string) bool { return got == value })
}

// tap presses a real pointer on an element, and waits until the click has arrived.
func (w window) tap(element string) {
	w.t.Helper()
	w.stroke(element, 0)
	w.want("document.documentElement.dataset.clicked", w.pointer)
}

// stroke presses on the middle of an element, and lifts some pixels to the right.
func (w window) stroke(element string, right int) {
	w.t.Helper()
	var x, y int
	w.await(`(e => {
		if (!e) return 'missing';
		e.scrollIntoView({block: 'center'});
		const box = e.getBoundingClientRect(), root = document.documentElement;
		const x = Math.round(box.x + box.width / 2), y = Math.round(box.y + box.height / 2);
		delete root.dataset.pointer, delete root.dataset.clicked;
		root.onpointerdown = event => { root.dataset.pointer = event.pointerType };
		const arrived = () => { root.dataset.clicked = root.dataset.pointer };
		e.addEventListener('click', () => setTimeout(arrived, 30), {once: true});
		return e.contains(document.elementFromPoint(x, y)) ? x + ' ' + y : 'covered';
	})(`+element+`)`, "a point to tap", func(got string) bool {
		_, err := fmt.Sscan(got, &x, &y)
		return err == nil
	})
	pointer := object{"type": "pointer", "id": w.pointer, "parameters": object{"pointerType": w.pointer}}
	actions := []object{{"type": "pointerMove", "x": x, "y": y, "duration": 0}, {"type": "pointerDown", "button": 0}}
	if right > 0 {
		actions = append(actions, object{"type": "pointerMove", "x": x + right, "y": y, "duration": 200})
	}
	pointer["actions"] = append(actions, object{"type": "pointerUp", "button": 0})
	w.do(performActions, object{"actions": []object{pointer}})
}

// escape is the key, as WebDriver writes it.
const escape = "\ue00c"

func (w window) press(keys string) {
	w.t.Helper()
	var actions []object
	for _, key := range keys {
		for _, stroke := range []string{"keyDown", "keyUp"} {
			actions = append(actions, object{"type": stroke, "value": string(key)})
		}
	}
	w.do(performActions, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func (w window) shoot(name string) {
	w.t.Helper()
	if dir := os.Getenv("SHOTS"); dir != "" {
		if w.eval("window === top") == "false" { // WebKit cannot picture a frame
			w.do(switchToFrame, object{"id": nil})
			defer w.do(switchToFrame, object{"id": 0})
		}
		image, err := base64.StdEncoding.DecodeString(w.do(screenshot, object{"full": false}))
		check(w.t, err)
		_, test, _ := strings.Cut(w.t.Name(), "/")
		check(w.t, os.WriteFile(filepath.Join(dir, strings.ReplaceAll(test+"-"+name, "/", "-")+".png"), image, 0o644))
	}
}
