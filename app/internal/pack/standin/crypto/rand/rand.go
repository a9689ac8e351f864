// Package rand stands in for crypto/rand, which only go-app's device id and its encrypted
// and broadcast state use.
package rand

import "io"

var Reader io.Reader = absent{}

type absent struct{}

func (absent) Read([]byte) (int, error) { panic("crypto/rand is left out of the page") }
