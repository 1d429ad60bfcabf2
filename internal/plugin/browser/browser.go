// Package browser opens a link in the user's browser.
package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// startTime tells a browser that stays in the foreground from one that fails.
const startTime = 2 * time.Second

// Open reports whether a browser took the link. If BROWSER is set, it tries only what that lists.
func Open(link string) bool {
	return slices.ContainsFunc(commands(link), start)
}

func commands(link string) (list [][]string) {
	for _, choice := range filepath.SplitList(os.Getenv("BROWSER")) {
		words := strings.Fields(choice)
		if _, err := exec.LookPath(choice); err == nil {
			words = []string{choice} // A path may have spaces.
		}
		if len(words) == 0 {
			continue
		}
		if !strings.Contains(choice, "%s") {
			words = append(words, "%s")
		}
		for i, word := range words {
			words[i] = strings.ReplaceAll(word, "%s", link)
		}
		list = append(list, words)
	}
	switch {
	case len(list) > 0:
		return list
	case runtime.GOOS == "windows":
		return [][]string{{"rundll32", "url.dll,FileProtocolHandler", link}}
	case runtime.GOOS == "darwin" && os.Getenv("SSH_CONNECTION") == "":
		return [][]string{{"open", link}}
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		return [][]string{{"xdg-open", link}}
	default:
		return nil
	}
}

func start(words []string) bool {
	command := exec.Command(words[0], words[1:]...)
	detach(command)
	if command.Start() != nil {
		return false
	}
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	select {
	case err := <-ended:
		return err == nil
	case <-time.After(startTime):
		return true
	}
}
