// Package md5 stands in for crypto/md5, which only named UUIDs use.
package md5

import "hash"

func New() hash.Hash { panic("crypto/md5 is left out of the page") }
