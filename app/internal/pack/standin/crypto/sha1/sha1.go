// Package sha1 stands in for crypto/sha1, which only go-app's server and named UUIDs use.
package sha1

import "hash"

const absent = "crypto/sha1 is left out of the page"

func New() hash.Hash      { panic(absent) }
func Sum([]byte) [20]byte { panic(absent) }
