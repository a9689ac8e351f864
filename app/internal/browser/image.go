package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/ui"
)

// Image is a picture that the page can show.
type Image struct {
	URL           string
	Width, Height int
}

// OpenImage passes the file to done as a picture, through ui.Later.
func (f File) OpenImage(done func(Image, error)) {
	element, url := app.Window().Get("Image").New(), app.Window().Get("URL").Call("createObjectURL", f.Value).String()
	element.Set("src", url)
	Await(element.Call("decode"), func(_ app.Value, ok bool) {
		image := Image{url, element.Get("naturalWidth").Int(), element.Get("naturalHeight").Int()}
		if !ok || image.Width == 0 || image.Height == 0 {
			image.Close()
			done(Image{}, errors.New("the file is not a picture"))
			return
		}
		done(image, nil)
	})
}

// Close frees a picture's memory.
func (i Image) Close() {
	if i.URL != "" {
		app.Window().Get("URL").Call("revokeObjectURL", i.URL)
	}
}

// OnPastedFile passes each file that is pasted into the page to do, through ui.Later.
func OnPastedFile(do func(File)) {
	Listen("paste", func(e app.Event) {
		if file := e.Get("clipboardData").Get("files").Index(0); file.Truthy() {
			ui.Later(func() { do(File{file}) })
		}
	})
}

// ClipboardImage asks for the picture on the clipboard.
func ClipboardImage(done func(file File, found bool)) {
	Await(app.Window().Get("battlecalc").Call("clipboardImage"), func(file app.Value, ok bool) { done(File{file}, ok) })
}

// CopyDrawing puts a part of an SVG element on the clipboard as a PNG, or else downloads that under a name.
// It leaves out the elements with the class "passing".
func CopyDrawing(selector, viewBox, name string, done func(copied bool, err error)) {
	svg, _ := Find(selector)
	Await(app.Window().Get("battlecalc").Call("copyDrawing", svg, viewBox, name), func(copied app.Value, ok bool) {
		if ok {
			done(copied.Bool(), nil)
		} else {
			done(false, errors.New("the picture could not be drawn"))
		}
	})
}
