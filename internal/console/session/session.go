// Package session is what browsers carry for the console and its front door: proofs of a sign-in, sealed in cookies and codes.
package session

import (
	"crypto/rand"
	"time"
)

// Lifetime is how long a sign-in lasts.
const Lifetime = 12 * time.Hour

// MaxSignIns is as many as fit in a cookie.
const MaxSignIns = 8

// Session holds a browser's sign-ins, oldest first.
type Session []SignIn

// SignIn says how a browser signed in once. It grants nothing by itself: each request checks it against the roster.
type SignIn struct {
	// ID is what a sign-out names.
	ID string
	// Link is the token of the link that was followed.
	Link string
	// Email is the address that the OIDC provider vouched for.
	Email string
	// Expires is in Unix seconds.
	Expires int64
}

// NewSignIn begins now. Give it a link or an address.
func NewSignIn(link, email string) SignIn {
	return SignIn{ID: rand.Text()[:16], Link: link, Email: email, Expires: time.Now().Add(Lifetime).Unix()}
}

// Expiry is when the sign-in ends by itself.
func (s SignIn) Expiry() time.Time { return time.Unix(s.Expires, 0) }
