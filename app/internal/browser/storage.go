package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/ui"
)

// Storage is one of the browser's, or the boot script's stand-in where that is denied.
type Storage string

// The storage that every tab shares, and the one that lasts as long as this tab.
const (
	LocalStorage   Storage = "storage"
	SessionStorage Storage = "tabStorage"
)

func boot() app.Value { return app.Window().Get("battlecalc") }

func (s Storage) items() app.Value { return boot().Get(string(s)) }

// Get returns the value under a key.
func (s Storage) Get(key string) (value string, found bool) {
	item := s.items().Call("getItem", key)
	return item.String(), !item.IsNull()
}

// Set fails when the storage is full.
func (s Storage) Set(key, value string) error {
	return Try(func() { s.items().Call("setItem", key, value) })
}

// Remove deletes a key.
func (s Storage) Remove(key string) { s.items().Call("removeItem", key) }

// Keys lists every key, other pages' too.
func (s Storage) Keys() []string {
	items := s.items()
	keys := make([]string, items.Length())
	for i := range keys {
		keys[i] = items.Call("key", i).String()
	}
	return keys
}

// OnOtherTabsChange calls do, through ui.Later, when another tab may have changed the storage.
func OnOtherTabsChange(do func()) {
	Listen("storage", func(app.Event) { ui.Later(do) })
	// A tab that a phone has frozen hears of no change.
	Listen("visibilitychange", func(app.Event) {
		if !Document().Get("hidden").Truthy() {
			ui.Later(do)
		}
	})
}

// StorageDenied reports whether what is saved will be gone when the page closes.
func StorageDenied() bool { return boot().Get("storageDenied").Truthy() }

// KeepStorage asks the browser not to delete the storage of its own accord. It may refuse.
func KeepStorage() {
	_ = Try(func() { Await(navigator().Get("storage").Call("persist"), func(app.Value, bool) {}) })
}

// StorageExpires reports whether the storage is deleted after seven days of use without a visit.
// That is the rule in Safari and in every browser on iOS, except for a page on the home screen.
func StorageExpires() bool {
	agent := navigator().Get("userAgent").String()
	isWebKit := strings.Contains(agent, "AppleWebKit") && !strings.Contains(agent, "Chrome/")
	return isWebKit && !navigator().Get("standalone").Truthy()
}
