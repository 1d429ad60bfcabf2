package jupyter

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"time"

	"github.com/coder/websocket"
)

// cleanupTimeout bounds the shutdown of a kernel that could not be connected to.
const cleanupTimeout = 10 * time.Second

// inboxSize has room for the messages of status that come between cells.
const inboxSize = 64

// kernelID keeps what the server names from leading to another path.
var kernelID = regexp.MustCompile(`^[\w-]{1,128}$`)

// Kernel is a running kernel with a connection to it. It is not safe for concurrent use.
type Kernel struct {
	client  *Client
	id      string
	session string
	socket  *websocket.Conn

	// inbox is closed when the connection ends, and readError then says why.
	inbox         chan message
	readError     error
	stopListening context.CancelFunc
}

// StartKernel starts the default kernel and connects to it. The caller must call Shutdown.
func (c *Client) StartKernel(ctx context.Context) (*Kernel, error) {
	var model struct{ ID string }
	if err := c.call(ctx, http.MethodPost, "api/kernels", nil, struct{}{}, &model); err != nil {
		return nil, fmt.Errorf("starting a kernel: %w", err)
	}
	if !kernelID.MatchString(model.ID) {
		return nil, fmt.Errorf("starting a kernel: the server gave it the malformed ID %.40q", model.ID)
	}
	kernel := &Kernel{client: c, id: model.ID, session: rand.Text()}
	if err := kernel.connect(ctx); err != nil {
		cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
		defer cancel()
		return nil, errors.Join(fmt.Errorf("connecting to the kernel: %w", err), kernel.Shutdown(cleanup))
	}
	return kernel, nil
}

func (k *Kernel) connect(ctx context.Context) error {
	address := k.client.endpoint("api/kernels/"+k.id+"/channels", url.Values{"session_id": {k.session}})
	socket, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: k.client.http, HTTPHeader: k.client.header()}) //nolint:bodyclose // Dial closes it.
	if err != nil {
		if response != nil && response.StatusCode != http.StatusSwitchingProtocols {
			return refusal(response)
		}
		return err
	}
	socket.SetReadLimit(k.client.Limit)
	listening, stop := context.WithCancel(context.WithoutCancel(ctx))
	k.socket, k.inbox, k.stopListening = socket, make(chan message, inboxSize), stop
	go k.listen(listening)
	return nil
}

// Shutdown ends the kernel and the connection. A kernel that has already gone is not an error.
func (k *Kernel) Shutdown(ctx context.Context) error {
	k.disconnect()
	err := k.client.call(ctx, http.MethodDelete, "api/kernels/"+k.id, nil, nil, nil)
	if status, ok := errors.AsType[*StatusError](err); err == nil || ok && status.Code == http.StatusNotFound {
		return nil
	}
	return fmt.Errorf("shutting the kernel down: %w", err)
}

func (k *Kernel) disconnect() {
	if k.socket != nil {
		k.stopListening()
		_ = k.socket.CloseNow() // It fails only if the socket is closed already.
	}
}
