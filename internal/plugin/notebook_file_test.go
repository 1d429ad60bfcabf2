package plugin

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSavingKeepsTheModeTheSymlinkAndAnEditMadeMeanwhile(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "a.ipynb"), filepath.Join(dir, "link.ipynb")
	require.NoError(t, os.WriteFile(path, []byte(`{"nbformat": 4, "cells": []}`), 0o640))
	require.NoError(t, os.Symlink(path, link))
	document, err := readNotebook(link)
	require.NoError(t, err)
	file, err := newResultFile(link)
	require.NoError(t, err)
	// The second time is an --attach that is repeated.
	for range 2 {
		_, err = file.save(document)
		require.NoError(t, err)
	}
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.EqualValues(t, 0o640, info.Mode())
	var written strings.Builder
	require.NoError(t, document.Write(&written))
	assert.EqualValues(t, written.Len(), info.Size())

	file, err = newResultFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, []byte("an edit"), 0o640))
	beside, err := file.save(document)
	require.ErrorContains(t, err, "edited during the run")
	assert.FileExists(t, beside)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "an edit", string(text))
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, left, 3, "no temporary file stays")
}

func TestANameFromAHomeIsAVisibleNotebookInTheCurrentFolder(t *testing.T) {
	for given, want := range map[string]string{
		"Übung 1.ipynb": "Übung 1.ipynb", "run.json": "run.json.ipynb", ".bashrc": "bashrc.ipynb", "../a/b": "_a_b.ipynb", `C:\a`: "C__a.ipynb", "": "notebook.ipynb",
	} {
		assert.Equal(t, want, notebookName(given))
	}
}
