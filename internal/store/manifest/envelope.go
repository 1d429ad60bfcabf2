package manifest

import (
	"bytes"
	"compress/gzip"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
)

// The keys of the Secret that a transfer's manifest action names.
const (
	// KeyKey holds an envelope's Key.
	KeyKey = "key"
	// AddKey holds the entries to add, sealed with it.
	AddKey = "add"
)

// maxSize is about 100,000 entries.
const maxSize = 32 << 20

// Key seals a manifest for its way through a pod's log and a transfer's status, which anyone with the role view can read.
type Key []byte

// NewKey draws a key.
func NewKey() Key {
	key := make(Key, 32)
	_, _ = rand.Read(key) // It never fails.
	return key
}

// Seal compresses and encrypts a manifest.
func (k Key) Seal(manifest Manifest) ([]byte, error) {
	aead, err := k.cipher()
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err = writer.Write(manifest.Encode())
	if err = errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	return aead.Seal(nil, nil, packed.Bytes(), nil), nil
}

// Open undoes Seal.
func (k Key) Open(sealed []byte) (Manifest, error) {
	aead, err := k.cipher()
	if err != nil {
		return nil, err
	}
	packed, err := aead.Open(nil, nil, sealed, nil)
	if err != nil {
		return nil, fmt.Errorf("the manifest was not sealed with this key: %w", err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxSize))
	if err != nil {
		return nil, err
	}
	return Parse(data)
}

func (k Key) cipher() (cipher.AEAD, error) {
	block, err := aes.NewCipher(k)
	if err != nil {
		return nil, fmt.Errorf("the manifest's key is unusable: %w", err)
	}
	return cipher.NewGCMWithRandomNonce(block)
}
