package plugin

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhichBrowserGetsTheLink(t *testing.T) {
	const link = "http://127.0.0.1:1/lab?token=a&b"
	for name, test := range map[string]struct{ browser, display, want string }{
		"the desktop's":             {display: ":0", want: "xdg-open " + link},
		"none without a desktop":    {},
		"the one that is named":     {browser: "fox", display: ":0", want: "fox " + link},
		"a name with a space":       {browser: "my fox", want: "my fox " + link},
		"a place for the link":      {browser: "fox --url=%s --new", want: "fox --url=" + link + " --new"},
		"the first that there is":   {browser: "missing::fox", want: "fox " + link},
		"no other than those named": {browser: "missing", display: ":0"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			record := filepath.Join(dir, "record")
			for _, program := range []string{"xdg-open", "fox", "my fox"} {
				require.NoError(t, os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\nprintf %s \"${0##*/} $*\" >\"$RECORD\"\n"), 0o755))
			}
			for variable, value := range map[string]string{"PATH": dir, "RECORD": record, "BROWSER": test.browser, "DISPLAY": test.display, "WAYLAND_DISPLAY": ""} {
				t.Setenv(variable, value)
			}
			assert.Equal(t, test.want != "", openInBrowser(link))
			assert.EventuallyWithT(t, func(c *assert.CollectT) {
				got, _ := os.ReadFile(record)
				assert.Equal(c, test.want, string(got))
			}, time.Minute, 10*time.Millisecond)
		})
	}
}
