package session

import (
	"net/http"
	"time"
)

// Cookie keeps a sealed value in the browser, so that any replica can serve any request.
type Cookie[T any] struct {
	name   string
	secure bool
	seal   Seal[T]
}

// NewCookie returns a cookie whose values count for lifetime.
func NewCookie[T any](keys Keys, name string, lifetime time.Duration) Cookie[T] {
	cookie := Cookie[T]{name: name, secure: keys.IsSecure, seal: NewSeal[T](keys, name, lifetime)}
	if keys.IsSecure {
		cookie.name = "__Host-" + name // With this prefix, browsers keep a sibling host from setting the cookie.
	}
	return cookie
}

// Name is the cookie's name in the browser.
func (c Cookie[T]) Name() string { return c.name }

// Set makes a cookie that also ends when the browser closes, since classes share computers.
func (c Cookie[T]) Set(w http.ResponseWriter, value T) error {
	sealed, err := c.seal.Close(value)
	if err == nil {
		http.SetCookie(w, c.cookie(sealed))
	}
	return err
}

// Clear has the browser drop the cookie.
func (c Cookie[T]) Clear(w http.ResponseWriter) {
	cookie := c.cookie("")
	cookie.MaxAge = -1
	http.SetCookie(w, cookie)
}

func (c Cookie[T]) cookie(value string) *http.Cookie {
	return &http.Cookie{Name: c.name, Value: value, Path: "/", Secure: c.secure, HttpOnly: true, SameSite: http.SameSiteLaxMode}
}

// Get returns the value of a genuine, current cookie.
func (c Cookie[T]) Get(r *http.Request) (T, bool) { return c.Open(c.Sealed(r)) }

// Sealed is the cookie as it was sent. Of two with one name, one was planted by a sibling host, so neither counts.
func (c Cookie[T]) Sealed(r *http.Request) string {
	if cookies := r.CookiesNamed(c.name); len(cookies) == 1 {
		return cookies[0].Value
	}
	return ""
}

// Open reads what Sealed returned.
func (c Cookie[T]) Open(sealed string) (T, bool) { return c.seal.Open(sealed) }
