// Package http stands in for net/http, which only go-app's server uses.
package http

import (
	"io"
	"net/url"
)

const absent = "net/http is left out of the page"

const (
	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

type (
	Dir    string
	Header interface {
		Get(key string) string
		Set(key, value string)
	}
	Request struct {
		URL    *url.URL
		Header Header
		Host   string
		TLS    *struct{}
	}
	Response struct {
		StatusCode int
		Header     Header
		Body       io.ReadCloser
	}
	ResponseWriter interface {
		io.Writer
		Header() Header
		WriteHeader(status int)
	}
	Handler interface {
		ServeHTTP(ResponseWriter, *Request)
	}
)

func FileServer(Dir) Handler            { panic(absent) }
func Get(string) (*Response, error)     { panic(absent) }
func NotFound(ResponseWriter, *Request) { panic(absent) }
