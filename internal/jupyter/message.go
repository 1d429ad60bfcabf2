package jupyter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net"
	"time"

	"github.com/coder/websocket"
)

// message is the JSON framing of the kernel protocol, which every server speaks.
type message struct {
	Channel  string          `json:"channel"`
	Header   messageHeader   `json:"header"`
	Parent   messageHeader   `json:"parent_header"`
	Metadata struct{}        `json:"metadata"`
	Content  json.RawMessage `json:"content"`
}

type messageHeader struct {
	ID      string `json:"msg_id,omitempty"`
	Type    string `json:"msg_type,omitempty"`
	Session string `json:"session,omitempty"`
	Date    string `json:"date,omitempty"`
	Version string `json:"version,omitempty"`
	// Username is required by the protocol, and may be empty.
	Username string `json:"username"`
}

// request sends a message on the shell channel, and returns the ID that its answers name as their parent.
func (k *Kernel) request(ctx context.Context, kind string, content any) (string, error) {
	encoded, err := json.Marshal(content)
	if err != nil {
		return "", err
	}
	header := messageHeader{ID: rand.Text(), Type: kind, Session: k.session, Date: time.Now().UTC().Format(time.RFC3339), Version: "5.3"}
	data, err := json.Marshal(message{Channel: "shell", Header: header, Content: encoded})
	if err != nil {
		return "", err
	}
	return header.ID, k.socket.Write(ctx, websocket.MessageText, data)
}

// listen reads between cells too. Only a read answers the server's pings, without which it hangs up after about a minute.
func (k *Kernel) listen(ctx context.Context) {
	defer close(k.inbox)
	for {
		received, err := k.read(ctx)
		if err != nil {
			k.readError = err
			return
		}
		select {
		case k.inbox <- received:
		case <-ctx.Done():
			k.readError = net.ErrClosed
			return
		}
	}
}

func (k *Kernel) receive(ctx context.Context) (message, error) {
	select {
	case received, isOpen := <-k.inbox:
		if !isOpen {
			return received, k.readError
		}
		return received, nil
	case <-ctx.Done():
		return message{}, ctx.Err()
	}
}

// read returns the next message. Binary frames carry only widgets' buffers, and are passed over.
func (k *Kernel) read(ctx context.Context) (received message, err error) {
	for {
		kind, data, err := k.socket.Read(ctx)
		switch {
		case errors.Is(err, websocket.ErrMessageTooBig):
			return received, k.client.tooLarge()
		case err != nil:
			return received, err
		case kind == websocket.MessageText:
			err = json.Unmarshal(data, &received)
			return received, err
		}
	}
}
