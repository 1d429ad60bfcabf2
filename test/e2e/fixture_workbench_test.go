//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// openNotebook saves a notebook with these code cells, and opens it in a new browser and a workspace of its own.
func (l *lab) openNotebook(name string, code ...string) *browser {
	l.t.Helper()
	var cells []any
	for _, source := range code {
		cells = append(cells, map[string]any{"cell_type": "code", "source": source, "metadata": struct{}{}, "outputs": []any{}, "execution_count": nil})
	}
	content, err := json.Marshal(map[string]any{
		"nbformat": 4, "nbformat_minor": 4, "cells": cells,
		"metadata": map[string]any{"kernelspec": map[string]string{"name": "python3", "display_name": "Python 3"}},
	})
	require.NoError(l.t, err)
	require.NoError(l.t, l.SaveFile(bounded(l.t), name, content))
	b := openBrowser(l.t, l.link(fmt.Sprintf("/lab/workspaces/w%d/tree/%s", tabCount.Add(1), name)))
	b.awaitNotebook(name)
	b.click(".jp-CodeCell .jp-InputPrompt", "[ ]:")
	b.await(`document.querySelector('#jp-main-statusbar').textContent.includes('| Idle')`)
	return b
}

// listed is an expression that is true while Lab's file browser shows this name.
func listed(name string) string {
	return fmt.Sprintf(`[...document.querySelectorAll('.jp-DirListing-itemText')].some(item => item.innerText == %q)`, name)
}

// chooseFor picks an item from the context menu of a file or folder.
func (b *browser) chooseFor(name, item string) {
	b.t.Helper()
	b.click(".jp-DirListing-itemText", name, chromedp.ButtonRight)
	b.click(".lm-Menu-itemLabel", item)
}

func (b *browser) moveToTrash(name string) {
	b.t.Helper()
	b.chooseFor(name, "Move to Trash")
	b.click(".jp-Dialog button", "Move to Trash")
}

func (b *browser) restoreFromTrash(path, restored string) {
	b.t.Helper()
	b.choose("File", "Restore from Trash…")
	b.click(fmt.Sprintf(".qiskit-trash button[aria-label=%q]", "Restore "+path), "Restore")
	b.read("Restored " + restored)
	b.click(".jp-Dialog button", "Close")
}

// download returns the file that the browser saves when click is called, whose name must match pattern.
func (b *browser) download(pattern string, click func()) (content []byte) {
	b.t.Helper()
	folder := b.t.TempDir()
	call(b, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	click()
	require.EventuallyWithT(b.t, func(c *assert.CollectT) {
		saved, err := filepath.Glob(filepath.Join(folder, pattern))
		require.NoError(c, err)
		require.Len(c, saved, 1)
		content, err = os.ReadFile(saved[0])
		require.NoError(c, err)
		assert.NotEmpty(c, content)
	}, patience, 200*time.Millisecond)
	return content
}

// downloadFolder returns the contents of the files in a folder's zip, by their names.
func (b *browser) downloadFolder(name string) map[string]string {
	b.t.Helper()
	return b.downloadZip(name+".zip", func() { b.chooseFor(name, "Download as an Archive") })
}

// downloadZip is download for a zip file. It returns the contents of the files in that, by their names.
func (b *browser) downloadZip(pattern string, click func()) map[string]string {
	b.t.Helper()
	content := b.download(pattern, click)
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	require.NoError(b.t, err)
	files := map[string]string{}
	for _, file := range archive.File {
		reader, err := file.Open()
		require.NoError(b.t, err)
		text, err := io.ReadAll(reader)
		require.NoError(b.t, err)
		files[file.Name] = string(text)
	}
	return files
}
