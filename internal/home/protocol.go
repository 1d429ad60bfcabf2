package home

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"io"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
)

var (
	//go:embed agent.py
	agentSource string
	//go:embed clone.py
	cloneSource string
)

// agent is the program that runs in the pod.
var agent = remote.NewProgram(agentSource, remote.Module{Name: "clone", Source: cloneSource})

// The kinds of message that are not entries.
const (
	kindEnd        archive.Kind = "end"
	kindFailed     archive.Kind = "failed"
	kindChanged    archive.Kind = "changed"
	kindUnreadable archive.Kind = "unreadable"
	kindSpecial    archive.Kind = "special"
	kindMounted    archive.Kind = "mounted"
	kindStock      archive.Kind = "stock"
	kindFree       archive.Kind = "free"
)

type request struct {
	Verb     string   `json:"verb"`
	Home     string   `json:"home"`
	Sums     bool     `json:"sums"`
	Copies   bool     `json:"copies"`
	Examples string   `json:"examples"`
	Content  string   `json:"content"`
	Mounts   []string `json:"mounts,omitempty"`
}

// message is a line to or from the agent. Paths are bytes, because JSON would mangle one that is not UTF-8.
type message struct {
	Kind    archive.Kind `json:"kind"`
	Path    []byte       `json:"path"`
	Target  []byte       `json:"target"`
	Mode    int64        `json:"mode"`
	Size    int64        `json:"size"`
	Time    int64        `json:"time"`
	Sum     string       `json:"sum"`
	Replace bool         `json:"replace"`
	Text    string       `json:"text,omitempty"`
}

func messageOf(entry archive.Entry) message {
	return message{Kind: entry.Kind, Path: []byte(entry.Path), Target: []byte(entry.Target), Mode: entry.Mode, Size: entry.Size, Time: entry.ModTime.Unix(), Sum: entry.Sum}
}

func (m message) entry() archive.Entry {
	return archive.Entry{Kind: m.Kind, Path: string(m.Path), Target: string(m.Target), Mode: m.Mode, Size: m.Size, ModTime: time.Unix(m.Time, 0), Sum: m.Sum}
}

// sender writes the messages of a request, and receiver takes each answer and whatever bytes follow it.
type (
	sender   func(stream io.Writer) error
	receiver func(received message, stream io.Reader) error
)

// naming sends entries without their content.
func naming(entries []archive.Entry) sender {
	return func(stream io.Writer) error {
		for _, entry := range entries {
			if err := remote.WriteLine(stream, messageOf(entry)); err != nil {
				return err
			}
		}
		return nil
	}
}

// ask runs the agent for one request.
func (h Home) ask(ctx context.Context, asked request, questions sender, answers receiver) error {
	asked.Home, asked.Examples, asked.Content, asked.Mounts = h.Path, h.Examples, h.Content, h.Mounts
	return agent.Call(ctx, h.Exec, func(stream io.Writer) error {
		if err := remote.WriteLine(stream, asked); err != nil {
			return err
		}
		if err := questions(stream); err != nil {
			return err
		}
		return remote.WriteLine(stream, message{Kind: kindEnd})
	}, func(stream *bufio.Reader) error { return readAnswers(stream, answers) })
}

func readAnswers(stream *bufio.Reader, answers receiver) error {
	for {
		var received message
		switch err := remote.ReadLine(stream, &received); {
		case err != nil:
			return err
		case received.Kind == kindEnd:
			return nil
		case received.Kind == kindFailed:
			return errors.New(received.Text)
		case answers != nil:
			if err := answers(received, stream); err != nil {
				return err
			}
		}
	}
}
