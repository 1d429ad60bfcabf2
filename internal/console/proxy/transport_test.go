package proxy

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAConnectionToAPodIsUsedAgainUntilItHasBeenIdleTooLong(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, r.RemoteAddr) })
	first := b.get(kim, "/").body
	b.awaitOpen(0)
	assert.Equal(t, first, b.get(kim, "/").body)
	b.awaitOpen(0)
	b.door.transport.closeIdle(time.Now().Add(time.Hour))
	assert.NotEqual(t, first, b.get(kim, "/").body)
}

func TestWhatAPodDoesToAConnectionSpoilsNoLaterRequest(t *testing.T) {
	const whole = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"
	for name, test := range map[string]struct {
		answer string
		status int
	}{
		"it closes it unannounced": {whole, http.StatusOK},
		"it answers twice":         {whole + strings.Replace(whole, "ok", "no", 1), http.StatusOK},
		"it says nothing":          {"", http.StatusBadGateway},
		"its head has no end":      {"HTTP/1.1 200 OK\r\nX: " + strings.Repeat("x", maxPodHeaders), http.StatusBadGateway},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBuilding(t)
			b.pod(kim, func(w http.ResponseWriter, _ *http.Request) {
				if connection, _, err := http.NewResponseController(w).Hijack(); err == nil {
					_, _ = io.WriteString(connection, test.answer)
					connection.Close()
				}
			})
			for range 2 * maxPodConnections {
				got := b.get(kim, "/")
				require.Equal(t, test.status, got.status)
				require.Equal(t, test.status == http.StatusOK, got.body == "ok")
			}
		})
	}
}
