package console

import (
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
)

const (
	sessionCookie   = "qiskit-session"
	sessionLifetime = 12 * time.Hour
)

// session says how a browser signed in. It grants nothing by itself: each request checks it against the roster.
type session struct {
	// Link is the token of the link that was followed.
	Link string `json:"link,omitempty"`
	// Email is the address that the OIDC provider vouched for.
	Email string `json:"email,omitempty"`
}

// signedCookie keeps a value in the browser, so that any replica can serve any request.
type signedCookie[T any] struct {
	name   string
	secure bool
	codec  *securecookie.SecureCookie
}

func newSignedCookie[T any](options Options, name string, lifetime time.Duration) signedCookie[T] {
	secure := strings.HasPrefix(options.URL, "https:")
	if secure {
		name = "__Host-" + name // With this prefix, browsers keep a sibling host from setting the cookie.
	}
	codec := securecookie.New([]byte(options.SessionKey), nil).MaxAge(int(lifetime.Seconds())).SetSerializer(securecookie.JSONEncoder{})
	return signedCookie[T]{name: name, secure: secure, codec: codec}
}

// set makes a cookie that also ends when the browser closes, since classes share computers.
func (c signedCookie[T]) set(w http.ResponseWriter, value T) error {
	encoded, err := c.codec.Encode(c.name, value)
	if err == nil {
		http.SetCookie(w, c.cookie(encoded))
	}
	return err
}

func (c signedCookie[T]) clear(w http.ResponseWriter) {
	cookie := c.cookie("")
	cookie.MaxAge = -1
	http.SetCookie(w, cookie)
}

func (c signedCookie[T]) cookie(value string) *http.Cookie {
	return &http.Cookie{Name: c.name, Value: value, Path: "/", Secure: c.secure, HttpOnly: true, SameSite: http.SameSiteLaxMode}
}

// get returns the value of a genuine, current cookie. Of two with one name, one
// was planted by a sibling host, so neither counts.
func (c signedCookie[T]) get(r *http.Request) (value T, found bool) {
	cookies := r.CookiesNamed(c.name)
	found = len(cookies) == 1 && c.codec.Decode(c.name, cookies[0].Value, &value) == nil
	return value, found
}
