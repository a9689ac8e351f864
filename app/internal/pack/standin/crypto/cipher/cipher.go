// Package cipher stands in for crypto/cipher, which only go-app's encrypted state uses.
package cipher

type (
	Block interface{ BlockSize() int }
	AEAD  interface {
		NonceSize() int
		Seal(dst, nonce, plaintext, extra []byte) []byte
		Open(dst, nonce, ciphertext, extra []byte) ([]byte, error)
	}
)

func NewGCM(Block) (AEAD, error) { panic("crypto/cipher is left out of the page") }
