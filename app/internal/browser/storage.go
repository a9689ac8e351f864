package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Storage is localStorage, or the boot script's stand-in where that is denied.
type Storage struct{}

func boot() app.Value { return app.Window().Get("battlecalc") }

// StorageDenied reports whether what is saved will be gone when the page closes.
func StorageDenied() bool { return boot().Get("storageDenied").Truthy() }

// Get returns the value under a key.
func (Storage) Get(key string) (value string, found bool) {
	item := boot().Get("storage").Call("getItem", key)
	return item.String(), !item.IsNull()
}

// Set fails when the storage is full.
func (Storage) Set(key, value string) error {
	return Try(func() { boot().Get("storage").Call("setItem", key, value) })
}

// Remove deletes a key.
func (Storage) Remove(key string) { boot().Get("storage").Call("removeItem", key) }

// Keys lists every key, other pages' too.
func (Storage) Keys() []string {
	storage := boot().Get("storage")
	keys := make([]string, storage.Length())
	for i := range keys {
		keys[i] = storage.Call("key", i).String()
	}
	return keys
}
