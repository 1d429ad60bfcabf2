//go:build unix

package browser

import (
	"os/exec"
	"syscall"
)

// detach keeps the Ctrl-C that ends a port-forward from closing the browser too.
func detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }
