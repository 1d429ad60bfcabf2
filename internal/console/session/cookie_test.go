package session

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var keys = Keys{Secret: "key", IsSecure: true}

func issue[T any](t *testing.T, keys Keys, name string, value T) string {
	recorder := httptest.NewRecorder()
	require.NoError(t, NewCookie[T](keys, name, time.Hour).Set(recorder, value))
	require.Regexp(t, `^__Host-.*; Path=/; HttpOnly; Secure; SameSite=Lax$`, recorder.Header().Get("Set-Cookie"))
	pair, _, _ := strings.Cut(recorder.Header().Get("Set-Cookie"), ";")
	return pair
}

func TestOnlyOneGenuineCookieCounts(t *testing.T) {
	reader := NewCookie[string](keys, "name", time.Hour)
	good := issue(t, keys, "name", "value")
	for name, test := range map[string]struct {
		reader Cookie[string]
		header string
		want   bool
	}{
		"genuine":                   {reader, good, true},
		"older than its lifetime":   {NewCookie[string](keys, "name", -time.Minute), good, false},
		"altered":                   {reader, strings.Replace(good, "=M", "=N", 1), false},
		"sealed with another key":   {reader, issue(t, Keys{Secret: "other", IsSecure: true}, "name", "value"), false},
		"sealed for something else": {reader, strings.Replace(issue(t, keys, "other", "value"), "other", "name", 1), false},
		"as a sibling could set it": {reader, strings.TrimPrefix(good, "__Host-"), false},
		"twice":                     {reader, good + "; " + good, false},
	} {
		got, found := test.reader.Get(&http.Request{Header: http.Header{"Cookie": {test.header}}})
		assert.Equal(t, test.want, found, name)
		assert.Equal(t, test.want, got == "value", name)
	}
}

func TestASealedValueCannotBeRead(t *testing.T) {
	sealed, err := NewSeal[string](keys, "code", time.Minute).Close("a personal link")
	require.NoError(t, err)
	outer, err := base64.URLEncoding.DecodeString(sealed)
	require.NoError(t, err)
	inner, err := base64.URLEncoding.DecodeString(strings.Split(string(outer), "|")[1])
	require.NoError(t, err)
	assert.NotContains(t, string(inner), "personal")
}

func TestTheLargestSessionFitsInACookie(t *testing.T) {
	const longestLink, longestEmail = 63 + 40 + 12 + 7 + 32 + 4, 254
	largest := append(slices.Repeat(Session{NewSignIn(strings.Repeat("l", longestLink), "")}, MaxSignIns-1), NewSignIn("", strings.Repeat("e", longestEmail)))
	assert.Less(t, len(issue(t, keys, "qiskit-session", largest)), 4096)
}
