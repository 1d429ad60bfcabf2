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
	file, isFile := a.ErrOut.(*os.File)
	if total <= 0 || !isFile || !term.IsTerminal(int(file.Fd())) {
		a.say("%s.", stage)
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

func (b bar) Close() error {
	if b.shown != nil {
		fmt.Fprintln(b.out)
	}
	return nil
}

// amount words what a transfer carried.
func amount(summary home.Summary) string {
	size, unit := float64(summary.Bytes)/1024, "KiB"
	for _, larger := range []string{"MiB", "GiB", "TiB"} {
		if size >= 1024 {
			size, unit = size/1024, larger
		}
	}
	return fmt.Sprintf("%s (%.1f %s)", counted(summary.Files, "file"), size, unit)
}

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
