package console

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"mime"
	"net/http"
	"strconv"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

const (
	// stallTimeout ends a download that has stood still for this long, at either end. One that moves may take any time.
	stallTimeout = 2 * time.Minute
	// heldBack is how much of its end a download gets only once it is known to be whole. restic closes an archive
	// even after an error, so what had been saved of it would otherwise open as if nothing were missing.
	heldBack = 32 << 10
)

// errCutShort means that a part of the answer was sent, so that no page can follow.
var errCutShort = errors.New("the download broke off")

var errStalled = &refusal{http.StatusServiceUnavailable, "The download did not begin", "The place where backups are kept sent nothing. Try again later."}

// attachment is a file for the browser to save. Its content is a student's, so it is never shown on the console's origin.
type attachment struct {
	name string
	// size is nil if it is not known in advance.
	size *int64
	// action is what the history calls it if staff take it. The default is history.Download.
	action history.Action
	// fill writes the content.
	fill func(context.Context, io.Writer) error
}

// attach sends nothing before the content begins, so that an early failure still gets a page.
func (c *call) attach(file attachment) error {
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	stream := &attachmentStream{attachment: file, w: c.w, watchdog: time.AfterFunc(stallTimeout, cancel)}
	defer stream.watchdog.Stop()
	var err error
	if c.r.Method != http.MethodHead {
		err = file.fill(ctx, stream)
	}
	if err == nil {
		err = stream.send(stream.held.Len())
	}
	if stream.hasBegun && c.isStaff && !c.isOwnPage() && c.r.Method != http.MethodHead {
		c.note(cmp.Or(file.action, history.Download), file.name)
	}
	switch {
	case err == nil:
		return nil
	case stream.hasBegun:
		return errors.Join(errCutShort, c.ctx.Err()) // The cause may name a file, and so stays out of the log.
	case ctx.Err() != nil && c.ctx.Err() == nil:
		return errStalled
	default:
		return err
	}
}

// attachCSV sends a table for a spreadsheet, named after the class.
func (c *call) attachCSV(what string, rows [][]string) error {
	var file bytes.Buffer
	if err := roster.WriteCSV(&file, rows); err != nil {
		return err
	}
	c.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	c.w.Header().Set("Content-Disposition", `attachment; filename="`+c.classroom.Name+"-"+what+`.csv"`)
	_, _ = file.WriteTo(c.w) // A browser that has left cannot be told.
	return nil
}

type attachmentStream struct {
	attachment
	w        http.ResponseWriter
	watchdog *time.Timer
	held     bytes.Buffer
	hasBegun bool
}

func (s *attachmentStream) Write(data []byte) (int, error) {
	s.watchdog.Reset(stallTimeout)
	s.held.Write(data)
	if s.held.Len() <= heldBack {
		return len(data), nil
	}
	return len(data), s.send(s.held.Len() - heldBack)
}

// send moves the server's deadline, which is meant for pages.
func (s *attachmentStream) send(count int) error {
	if !s.hasBegun {
		s.hasBegun = true
		s.setHeaders(s.w.Header())
	}
	_ = http.NewResponseController(s.w).SetWriteDeadline(time.Now().Add(stallTimeout)) // A connection that has failed fails the write too.
	_, err := s.w.Write(s.held.Next(count))
	return err
}

func (a attachment) setHeaders(header http.Header) {
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": a.name}))
	// Otherwise nginx would take the whole file onto its own disk.
	header.Set("X-Accel-Buffering", "no")
	if a.size != nil {
		header.Set("Content-Length", strconv.FormatInt(*a.size, 10))
	}
}
