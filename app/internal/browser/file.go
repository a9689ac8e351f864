package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// File is a file that the user has chosen.
type File struct{ app.Value }

// Name returns the file's name, without its folder.
func (f File) Name() string { return f.Get("name").String() }

// LargerThan tells a file that is too large to read, without reading it.
func (f File) LargerThan(bytes int) bool { return f.Get("size").Float() > float64(bytes) }

// Read passes the file's content to done, through ui.Later.
func (f File) Read(done func(data []byte, err error)) {
	Await(f.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if !ok {
			done(nil, errors.New("the file could not be opened"))
			return
		}
		bytes := app.Window().Get("Uint8Array").New(buffer)
		data := make([]byte, bytes.Length())
		app.CopyBytesToGo(data, bytes)
		done(data, nil)
	})
}
