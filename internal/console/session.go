package console

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"time"
)

const (
	sessionCookie   = "qiskit-session"
	sessionLifetime = 12 * time.Hour
)

// session says how a browser signed in. It grants nothing by itself: each request checks it against the roster.
type session struct {
	// ID binds CSRF tokens. A browser that is shown a sign-in form gets a session with nothing else.
	ID string `json:"id"`
	// Link is the token of the link that was followed.
	Link string `json:"link,omitempty"`
	// Email is the address that the OIDC provider vouched for.
	Email string `json:"email,omitempty"`
}

// cookies keeps signed values in the browser, so that any replica can serve any request.
type cookies struct {
	key    []byte
	secure bool
}

type envelope struct {
	Value   any   `json:"value"`
	Expires int64 `json:"expires"`
}

// fullName adds the prefix with which browsers keep a sibling host from setting the cookie.
func (c cookies) fullName(name string) string {
	if c.secure {
		return "__Host-" + name
	}
	return name
}

func (c cookies) sign(purpose, text string) string {
	mac := hmac.New(sha256.New, c.key)
	mac.Write([]byte(purpose + "\x00" + text))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (c cookies) verify(purpose, text, signature string) bool {
	return hmac.Equal([]byte(signature), []byte(c.sign(purpose, text)))
}

// set makes a cookie that also ends when the browser closes, since classes share computers.
func (c cookies) set(w http.ResponseWriter, name string, value any, lifetime time.Duration) {
	data, _ := json.Marshal(envelope{Value: value, Expires: time.Now().Add(lifetime).Unix()}) // Structs of strings always encode.
	text := base64.RawURLEncoding.EncodeToString(data)
	http.SetCookie(w, c.cookie(name, text+"."+c.sign(name, text)))
}

func (c cookies) clear(w http.ResponseWriter, name string) {
	cookie := c.cookie(name, "")
	cookie.MaxAge = -1
	http.SetCookie(w, cookie)
}

func (c cookies) cookie(name, value string) *http.Cookie {
	return &http.Cookie{Name: c.fullName(name), Value: value, Path: "/", Secure: c.secure, HttpOnly: true, SameSite: http.SameSiteLaxMode}
}

// get reports whether the request has a genuine, current cookie. Of two with
// one name, one was planted by a sibling host, so neither counts.
func (c cookies) get(r *http.Request, name string, value any) bool {
	found := r.CookiesNamed(c.fullName(name))
	if len(found) != 1 {
		return false
	}
	text, signature, _ := strings.Cut(found[0].Value, ".")
	data, err := base64.RawURLEncoding.DecodeString(text)
	opened := envelope{Value: value}
	return err == nil && c.verify(name, text, signature) && json.Unmarshal(data, &opened) == nil && time.Now().Unix() < opened.Expires
}

// session returns the request's session, or the zero one.
func (c cookies) session(r *http.Request) session {
	var s session
	if !c.get(r, sessionCookie, &s) {
		return session{}
	}
	return s
}

func (c cookies) csrf(s session) string { return c.sign("csrf", s.ID) }

func (c cookies) acceptsCSRF(s session, token string) bool {
	return s.ID != "" && c.verify("csrf", s.ID, token)
}

// begin replaces the browser's session, and with it every CSRF token.
func (c *call) begin(s session) {
	s.ID = rand.Text()
	c.session = s
	c.cookies.set(c.w, sessionCookie, s, sessionLifetime)
}

// prepareForm gives a new browser a session to bind a sign-in form to.
func (c *call) prepareForm() {
	if c.session.ID == "" {
		c.begin(session{})
	}
}
