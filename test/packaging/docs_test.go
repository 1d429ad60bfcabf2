package packaging

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// manual has the prose of each page, without its blocks of code, by path.
func manual(t *testing.T) map[string]string {
	t.Helper()
	pages := map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "helm-charts/*/README.md"} {
		paths, err := filepath.Glob(harness.Path(pattern))
		require.NoError(t, err)
		require.NotEmpty(t, paths, pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			pages[path] = regexp.MustCompile("(?s)```.*?```").ReplaceAllString(string(text), "")
		}
	}
	return pages
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkOfTheManualLeadsSomewhere(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(page, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			if _, err := os.Stat(target); assert.NoError(t, err, path) && link[2] != "" {
				assert.Contains(t, anchorsOf(pages[target]), link[2], "%s has %s", path, link[0])
			}
		}
		if filepath.Base(filepath.Dir(path)) == "docs" {
			assert.Contains(t, pages[harness.Path("README.md")], "(docs/"+filepath.Base(path)+")")
		}
	}
}

func TestAPageSaysPersistentVolumeClaimBeforeClaim(t *testing.T) {
	for path, page := range manual(t) {
		first := regexp.MustCompile(`PersistentVolumeClaim|\b[Cc]laims?\b`).FindString(page)
		assert.Contains(t, []string{"", "PersistentVolumeClaim"}, first, path)
	}
}
