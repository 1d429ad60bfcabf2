package plugin

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
)

// progress shows a bar on a terminal, and elsewhere one line for the stage.
func (a *app) progress(stage string, total int64) io.WriteCloser {
	made := a.newBar(stage, total)
	if made.shown == nil {
		a.say("%s.", stage)
	}
	return made
}

// newBar returns one that shows nothing if there is no terminal.
func (a *app) newBar(stage string, total int64) bar {
	file, isFile := a.ErrOut.(*os.File)
	if total <= 0 || !isFile || !term.IsTerminal(int(file.Fd())) {
		return bar{}
	}
	return bar{out: file, shown: progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(file),
		progressbar.OptionSetDescription(stage),
		progressbar.OptionShowBytes(true),
		progressbar.OptionUseIECUnits(true),
		progressbar.OptionShowCount(),
		progressbar.OptionSetWidth(15),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
	)}
}

// bar never fails a transfer, as the library's does when a file has grown past the total.
type bar struct {
	out   io.Writer
	shown *progressbar.ProgressBar
}

func (b bar) Write(data []byte) (int, error) {
	if b.shown != nil {
		_ = b.shown.Add(len(data))
	}
	return len(data), nil
}

// set needs a bar that is shown. It never fills it, since the library then draws no more, and the total may still grow.
func (b bar) set(done, total int64) {
	if total != b.shown.GetMax64() {
		b.shown.ChangeMax64(total)
	}
	_ = b.shown.Set64(min(done, total-1))
}

func (b bar) Close() error {
	if b.shown != nil {
		fmt.Fprintln(b.out)
	}
	return nil
}

// amount words what a transfer carried.
func amount(summary home.Summary) string { return filesAndBytes(int64(summary.Files), summary.Bytes) }

// sayExceptions names whatever a transfer did not carry as it was.
func (a *app) sayExceptions(summary home.Summary) {
	for _, exception := range []struct {
		what  string
		paths []string
	}{
		{"Changed while being read, so possibly incomplete", summary.Changed},
		{"Left out, as sockets, pipes or devices", summary.Special},
		{"Left out, as unreadable", summary.Unreadable},
		{"Left out, as other volumes", summary.Mounted},
		{"Left out, as symlinks that lead out of the copy", summary.Outward},
		{"Kept the home's own caches and Jupyter state", summary.Kept},
	} {
		if len(exception.paths) > 0 {
			a.say("%s: %s.", exception.what, home.Sample(exception.paths))
		}
	}
}
