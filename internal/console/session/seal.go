package session

import (
	"crypto/hmac"
	"crypto/sha256"
	"time"

	"github.com/gorilla/securecookie"
)

// Keys is what all replicas of a console share.
type Keys struct {
	Secret string
	// IsSecure is true where browsers use HTTPS.
	IsSecure bool
}

// Digest is the same for the same purpose and text, and tells nothing of the text to anyone without the secret.
func (k Keys) Digest(purpose, text string) []byte {
	mac := hmac.New(sha256.New, []byte(k.Secret))
	mac.Write([]byte(purpose + "\x00" + text))
	return mac.Sum(nil)
}

// Seal encrypts and signs values for one purpose. They may hold a link, and may end up in an ingress controller's log.
type Seal[T any] struct {
	purpose string
	codec   *securecookie.SecureCookie
}

// NewSeal returns a seal whose values count for lifetime.
func NewSeal[T any](keys Keys, purpose string, lifetime time.Duration) Seal[T] {
	codec := securecookie.New(keys.Digest("sign", purpose), keys.Digest("encrypt", purpose))
	return Seal[T]{purpose: purpose, codec: codec.MaxAge(int(lifetime.Seconds()))}
}

// Close returns text that is safe in a cookie and, once escaped, in an address.
func (s Seal[T]) Close(value T) (string, error) { return s.codec.Encode(s.purpose, value) }

// Open returns the value of genuine, current text.
func (s Seal[T]) Open(sealed string) (value T, isGenuine bool) {
	isGenuine = sealed != "" && s.codec.Decode(s.purpose, sealed, &value) == nil
	return value, isGenuine
}
