package notebook_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
)

const saved = `{
 "cells": [
  {
   "attachments": {},
   "cell_type": "markdown",
   "source": "<b>Schrödinger</b> & co"
  }
 ],
 "from_the_future": [
  12345678901234567890,
  1.0
 ],
 "metadata": {},
 "nbformat": 4
}
`

func withCells(cells ...string) string {
	return `{"nbformat": 4, "cells": [` + strings.Join(cells, ",") + `]}`
}

func written(t *testing.T, document *notebook.Notebook) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, document.Write(&text))
	return text.String()
}

func TestANotebookIsWrittenAsJupyterSavedIt(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved)
	require.NoError(t, err)
	for name, text := range map[string]string{"plain": saved, "BOM": "\ufeff" + saved, "CRLF": strings.ReplaceAll(saved, "\n", "\r\n"), "UTF-16": utf16} {
		t.Run(name, func(t *testing.T) {
			document, err := notebook.Read(strings.NewReader(text))
			require.NoError(t, err)
			assert.Equal(t, saved, written(t, document)) //nolint:testifylint // The layout is what is tested.
		})
	}
}

func TestABadNotebookIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                        "empty",
		"{\n<<<<<<< HEAD\n":          "line 2 is not valid JSON",
		saved[:40]:                   "not valid JSON",
		saved + saved:                "line 16",
		"{\"a\": \"caf\xe9\"}":       "UTF-8",
		"\ufeff{\"a\": \"caf\xe9\"}": "UTF-8",
		`[]`:                         "not a notebook",
		`{"nbformat": 4}`:            "not a notebook",
		`{"nbformat": 3}`:            "version 3",
		withCells(`null`):            "cell 1 has no",
		strings.Repeat("[", 20_000):  "not valid JSON",
		withCells(`{"cell_type": "raw"}`, `{"cell_type": "code", "source": [1]}`): "cell 2 has a",
	} {
		_, err := notebook.Read(strings.NewReader(text))
		assert.ErrorContains(t, err, want, "%.60q", text)
	}
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestAnOversizedNotebookIsNotReadToItsEnd(t *testing.T) {
	_, err := notebook.Read(endless{})
	assert.ErrorContains(t, err, "larger than 100 MiB")
}

func read(t *testing.T, cells ...string) *notebook.Notebook {
	t.Helper()
	document, err := notebook.Read(strings.NewReader(withCells(cells...)))
	require.NoError(t, err)
	return document
}

func TestARunChangesOnlyOutputsAndKeepsNothingStale(t *testing.T) {
	const (
		skipped  = `{"cell_type": "code", "source": "raise", "outputs": ["old"], "metadata": {"tags": ["skip-execution"]}}`
		mayRaise = `"cell_type": "code", "source": "raise", "metadata": {"tags": ["raises-exception"]}`
		cleared  = `"outputs": [], "execution_count": null`
	)
	document := read(t, `{"cell_type": "code", "source": ["a\n", "b"], "id": "kept"}`, skipped,
		`{"cell_type": "code", "source": " "}`, `{`+mayRaise+`, "outputs": ["old"], "execution_count": 9}`)
	assert.Equal(t, []notebook.Step{{Number: 1, Code: "a\nb"}, {Number: 4, Code: "raise", MayRaise: true}}, document.Prepare())

	require.NoError(t, document.TakeOutputs(read(t,
		`{"cell_type": "code", "source": "a\nb", "id": "other", "execution_count": 1, "outputs": [{"text": "a\nb"}, {"data": {"text/html": "c\n", "image/png": "d\n"}}]}`,
		`{"cell_type": "code", "source": "raise"}`, `{"cell_type": "code", "source": " "}`, `{`+mayRaise+`}`)))
	assert.JSONEq(t, withCells(
		`{"cell_type": "code", "source": ["a\n", "b"], "id": "kept", "execution_count": 1, "outputs": [{"text": ["a\n", "b"]}, {"data": {"text/html": ["c\n"], "image/png": "d\n"}}]}`,
		skipped, `{"cell_type": "code", "source": " ", `+cleared+`}`, `{`+mayRaise+`, `+cleared+`}`,
	), written(t, document))
}

func TestTheOutputsOfOtherCodeAreRefused(t *testing.T) {
	document := read(t, `{"cell_type": "code", "source": "a"}`)
	require.ErrorContains(t, document.TakeOutputs(read(t, `{"cell_type": "code", "source": "b"}`)), "edited")
	require.ErrorContains(t, document.TakeOutputs(read(t)), "edited")
}
