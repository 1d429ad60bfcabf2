//go:build !linux

package transfer

import (
	"io/fs"
	"time"
)

// changeTime lets the package build on a developer's machine. Jobs run only on Linux.
func changeTime(info fs.FileInfo) time.Time { return info.ModTime() }
