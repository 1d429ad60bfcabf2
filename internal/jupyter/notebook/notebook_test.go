package notebook_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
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

// echo prints each cell's code, and fails on some.
func echo(_ context.Context, number int, code string) (jupyter.Result, error) {
	result := jupyter.Result{ExecutionCount: number, Outputs: []jupyter.Output{{Type: jupyter.OutputStream, Name: "stdout", Text: code}}}
	return result, map[string]error{"raise": &jupyter.ExecutionError{Name: "ValueError"}, "hang up": io.ErrUnexpectedEOF}[code]
}

func TestAFailedRunKeepsWhatArrivedAndNothingStale(t *testing.T) {
	const mayRaise = `"cell_type": "code", "metadata": {"tags": ["raises-exception"]}`
	const skipped = `{"cell_type": "code", "source": "raise", "outputs": ["old"], "metadata": {"tags": ["skip-execution"]}}`
	for failing, tags := range map[string]string{"raise": `"cell_type": "code"`, "hang up": mayRaise} {
		t.Run(failing, func(t *testing.T) {
			document, err := notebook.Read(strings.NewReader(withCells(
				`{"cell_type": "code", "source": ["a\n", "b"], "id": "kept"}`,
				skipped,
				`{`+mayRaise+`, "source": "raise"}`,
				`{`+tags+`, "source": "`+failing+`"}`,
				`{"cell_type": "code", "source": "never", "outputs": ["old"], "execution_count": 9}`,
			)))
			require.NoError(t, err)
			ran, err := document.Run(t.Context(), echo)
			require.ErrorContains(t, err, "cell 4 failed")
			assert.Equal(t, 3, ran)
			printed := func(lines string) string {
				return `"outputs": [{"output_type": "stream", "name": "stdout", "text": [` + lines + `]}]`
			}
			assert.JSONEq(t, withCells(
				`{"cell_type": "code", "source": ["a\n", "b"], "id": "kept", "execution_count": 1, `+printed(`"a\n", "b"`)+`}`,
				skipped,
				`{`+mayRaise+`, "source": "raise", "execution_count": 3, `+printed(`"raise"`)+`}`,
				`{`+tags+`, "source": "`+failing+`", "execution_count": 4, `+printed(`"`+failing+`"`)+`}`,
				`{"cell_type": "code", "source": "never", "outputs": [], "execution_count": null}`,
			), written(t, document))
		})
	}
}
