package plugin

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/pkg/browser"
)

// browserStartTime tells a browser that stays in the foreground from one that fails.
const browserStartTime = 2 * time.Second

// openInBrowser reports whether a browser took the link. If BROWSER is set, it tries only what that lists.
func openInBrowser(link string) bool {
	if choices := filepath.SplitList(os.Getenv("BROWSER")); len(choices) > 0 {
		return slices.ContainsFunc(choices, func(choice string) bool { return starts(browserCommand(choice, link).Run) })
	}
	// An opener's messages would repeat the link, which holds the token.
	browser.Stdout, browser.Stderr = nil, nil
	return hasDesktop() && starts(func() error { return browser.OpenURL(link) })
}

// browserCommand reads one entry of BROWSER, which the library ignores.
func browserCommand(choice, link string) *exec.Cmd {
	words := strings.Fields(choice)
	if _, err := exec.LookPath(choice); err == nil || len(words) == 0 {
		words = []string{choice} // A path may have spaces.
	}
	if !strings.Contains(choice, "%s") {
		words = append(words, "%s")
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "%s", link)
	}
	return exec.Command(words[0], words[1:]...)
}

// hasDesktop is false where the library would open a browser that the user cannot see.
func hasDesktop() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" && os.Getenv("SSH_CONNECTION") == "" ||
		os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

func starts(run func() error) bool {
	ended := make(chan error, 1)
	go func() { ended <- run() }()
	select {
	case err := <-ended:
		return err == nil
	case <-time.After(browserStartTime):
		return true
	}
}
