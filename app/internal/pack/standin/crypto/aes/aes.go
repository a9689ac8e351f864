// Package aes stands in for crypto/aes, which only go-app's encrypted state uses.
package aes

import "crypto/cipher"

func NewCipher([]byte) (cipher.Block, error) { panic("crypto/aes is left out of the page") }
