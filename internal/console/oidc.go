package console

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

const attemptLifetime = 15 * time.Minute

var (
	errNoProvider   = &refusal{http.StatusBadGateway, "Sign-in is not available", "The sign-in service did not answer. Try again in a moment, or use your personal link."}
	errSignInFailed = &refusal{http.StatusUnauthorized, "Signing in did not work", "It was cancelled, took too long, or was begun in another browser. Go back to the start and try again."}
	errUnverified   = &refusal{http.StatusForbidden, "Your e-mail address is not verified", "The sign-in service does not vouch for your address. Verify it there, or use your personal link."}
)

// attempt ties the provider's answer to the browser that asked for it.
type attempt struct {
	State, Nonce, Verifier string
}

// provider is discovered at first use, so that links keep working while it is down.
type provider struct {
	options    OIDCOptions
	callback   string
	discovered atomic.Pointer[oidc.Provider]
}

func (p *provider) discover(ctx context.Context) (*oidc.Provider, *oauth2.Config, error) {
	found := p.discovered.Load()
	if found == nil {
		var err error
		if found, err = oidc.NewProvider(ctx, p.options.Issuer); err != nil {
			return nil, nil, err
		}
		p.discovered.Store(found)
	}
	return found, &oauth2.Config{
		ClientID: p.options.ClientID, ClientSecret: p.options.ClientSecret, Endpoint: found.Endpoint(),
		RedirectURL: p.callback, Scopes: []string{oidc.ScopeOpenID, "email"},
	}, nil
}

// redeem exchanges a code for the claims of the person who signed in.
func (p *provider) redeem(ctx context.Context, code string, begun attempt) (claims addressClaims, err error) {
	found, config, err := p.discover(ctx)
	if err != nil {
		return claims, err
	}
	tokens, err := config.Exchange(ctx, code, oauth2.VerifierOption(begun.Verifier))
	if refused, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// Its description may quote the code or the secret.
		return claims, fmt.Errorf("the token endpoint answered %s (%s)", refused.Response.Status, refused.ErrorCode)
	} else if err != nil {
		return claims, err
	}
	raw, _ := tokens.Extra("id_token").(string)
	identity, err := found.Verifier(&oidc.Config{ClientID: p.options.ClientID}).Verify(ctx, raw)
	if err != nil {
		return claims, err
	}
	if identity.Nonce != begun.Nonce {
		return claims, errors.New("the ID token has another sign-in's nonce")
	}
	if err := identity.Claims(&claims); err != nil || claims.Email != "" && claims.verification() != unstated || found.UserInfoEndpoint() == "" {
		return claims, err
	}
	// A provider may keep these claims out of the ID token.
	info, err := found.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	if err != nil || info.Subject != identity.Subject {
		return claims, errors.New("the ID token has no verified address, and the userinfo endpoint gave none for its subject")
	}
	var further addressClaims
	if err := info.Claims(&further); err != nil {
		return claims, err
	}
	return claims.completedBy(further), nil
}

func providerContext(call *call) context.Context {
	return oidc.ClientContext(call.ctx, &http.Client{Timeout: 15 * time.Second})
}

// providerName is empty if there is no provider.
func (c *Console) providerName() string {
	if c.provider == nil {
		return ""
	}
	return c.options.OIDC.Name
}

// signInAndReturn is startOIDC for someone who is to come back to a page.
func (c *Console) signInAndReturn(call *call, page string) error {
	if err := c.onward.Set(call.w, page); err != nil {
		return err
	}
	return c.startOIDC(call)
}

func (c *Console) startOIDC(call *call) error {
	if c.provider == nil {
		return errNoPage
	}
	_, config, err := c.provider.discover(providerContext(call))
	if err != nil {
		c.options.Log.Error("Could not discover the OIDC provider", "error", err)
		return errNoProvider
	}
	begun := attempt{State: rand.Text(), Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier()}
	if err := c.attempt.Set(call.w, begun); err != nil {
		return err
	}
	address := config.AuthCodeURL(begun.State, oidc.Nonce(begun.Nonce), oauth2.S256ChallengeOption(begun.Verifier))
	call.leaveFor(address)
	return call.render(http.StatusOK, "leaving", "Taking you to sign in", address)
}

func (c *Console) finishOIDC(call *call) error {
	if c.provider == nil {
		return errNoPage
	}
	begun, found := c.attempt.Get(call.r)
	answer := call.r.URL.Query()
	if !found || answer.Get("state") != begun.State {
		return errSignInFailed
	}
	c.attempt.Clear(call.w)
	if answer.Get("code") == "" {
		return errSignInFailed
	}
	claims, err := c.provider.redeem(providerContext(call), answer.Get("code"), begun)
	if err != nil {
		c.options.Log.Error("Could not finish an OIDC sign-in", "error", err)
		return errSignInFailed
	}
	switch said := claims.verification(); {
	case claims.Email == "" || said == denied:
		return errUnverified
	case said == unstated && !c.options.OIDC.TrustEmail:
		c.options.Log.Warn("Refused a sign-in, since the OIDC provider sent neither email_verified nor xms_edov; have it send one, or see --oidc-trust-email")
		return errUnverified
	}
	if err := c.addSignIn(call, identity{signIn: session.NewSignIn("", claims.Email), email: claims.Email}); err != nil {
		return err
	}
	if page, isAwaited := c.onward.Get(call.r); isAwaited {
		c.onward.Clear(call.w)
		return call.redirect(page)
	}
	if wanted, wasOnTheWay := c.takeWayBack(call); wasOnTheWay {
		return c.resumeKnock(call, wanted)
	}
	return call.redirect("/")
}
