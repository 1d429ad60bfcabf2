package jupyter_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// A line of a script is a message's type and content. A leading "!" makes it the answer to some other request.
const (
	ok     = `execute_reply {"status": "ok", "execution_count": 7}`
	idle   = `status {"execution_state": "idle"}`
	hello  = `stream {"name": "stdout", "text": "hello"}`
	hangUp = "hang up"

	limit = 4096
)

// scripted returns a kernel that answers every request with script.
func scripted(t *testing.T, script ...string) *jupyter.Kernel {
	t.Helper()
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.Method {
		case http.MethodPost:
			_, _ = io.WriteString(w, `{"id": "k"}`)
		case http.MethodGet:
			socket, err := websocket.Accept(w, r, nil)
			if !assert.NoError(t, err) {
				return
			}
			defer func() { _ = socket.CloseNow() }()
			play(r.Context(), socket, script)
		}
	})
	client.Limit = limit
	kernel, err := client.StartKernel(t.Context())
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, kernel.Shutdown(context.Background())) })
	return kernel
}

func play(ctx context.Context, socket *websocket.Conn, script []string) {
	var request struct{ Header json.RawMessage }
	for wsjson.Read(ctx, socket, &request) == nil {
		for _, line := range script {
			if line == hangUp {
				return
			}
			parent := request.Header
			line, foreign := strings.CutPrefix(line, "!")
			if foreign {
				parent = []byte("{}")
			}
			kind, content, _ := strings.Cut(line, " ")
			_ = socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"header": {"msg_type": %q}, "parent_header": %s, "content": %s}`, kind, parent, content))
		}
	}
}

func TestOutputsAreGatheredUntilBothChannelsAreDone(t *testing.T) {
	saidHello := []jupyter.Output{{Type: jupyter.OutputStream, Name: "stdout", Text: "hello"}}
	for name, test := range map[string]struct {
		script []string
		want   []jupyter.Output
	}{
		"no output":                  {[]string{ok, idle}, nil},
		"an output after the reply":  {[]string{ok, hello, idle}, saidHello},
		"a reply after the outputs":  {[]string{hello, idle, ok}, saidHello},
		"another request's messages": {[]string{ok, "!" + idle, "!" + hello, hello, idle}, saidHello},
		"streams are joined by name": {
			[]string{hello, hello, `stream {"name": "stderr", "text": "!"}`, ok, idle},
			[]jupyter.Output{{Type: jupyter.OutputStream, Name: "stdout", Text: "hellohello"}, {Type: jupyter.OutputStream, Name: "stderr", Text: "!"}},
		},
		"a result": {
			[]string{`execute_result {"data": {"text/plain": "2"}}`, ok, idle},
			[]jupyter.Output{{Type: jupyter.OutputResult, Data: map[string]json.RawMessage{"text/plain": []byte(`"2"`)}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := scripted(t, test.script...).Execute(t.Context(), "code")
			require.NoError(t, err)
			assert.Equal(t, test.want, result.Outputs)
		})
	}
}

func TestAnExceptionHasAPlainTracebackAndLeavesTheKernelUsable(t *testing.T) {
	const exception = `"ename": "ValueError", "evalue": "", "traceback": ["\u001b[0;31mfirst\u001b[0m", "second"]`
	kernel := scripted(t, `error {`+exception+`}`, `execute_reply {"status": "error", `+exception+`}`, idle)
	for range 2 {
		result, err := kernel.Execute(t.Context(), "code")
		var failure *jupyter.ExecutionError
		require.ErrorAs(t, err, &failure)
		assert.Equal(t, "ValueError", failure.Name)
		assert.Equal(t, "first\nsecond", failure.Traceback)
		require.Len(t, result.Outputs, 1)
		assert.Equal(t, "ValueError", result.Outputs[0].ErrorName)
	}
}

func TestAnExecutionThatCannotFinishKeepsItsOutputsAndEndsTheConnection(t *testing.T) {
	for name, test := range map[string]struct {
		script []string
		want   error
	}{
		"the kernel is restarted": {[]string{`!status {"execution_state": "restarting"}`}, jupyter.ErrKernelDied},
		"the kernel is dead":      {[]string{`!status {"execution_state": "dead"}`}, jupyter.ErrKernelDied},
		"the server hangs up":     {[]string{hangUp}, io.EOF},
		"one message is too long": {[]string{`stream {"text": "` + strings.Repeat("x", limit) + `"}`}, jupyter.ErrTooLarge},
		"the outputs never end":   {slices.Repeat([]string{`display_data {}`}, 100), jupyter.ErrTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			kernel := scripted(t, append([]string{hello}, test.script...)...)
			result, err := kernel.Execute(t.Context(), "code")
			require.ErrorIs(t, err, test.want)
			assert.Equal(t, "hello", result.Stdout())

			result, err = kernel.Execute(t.Context(), "code")
			require.Error(t, err)
			assert.Empty(t, result.Outputs)
		})
	}
}

func TestASilentKernelIsGivenUpWithTheContext(t *testing.T) {
	kernel := scripted(t)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	_, err := kernel.Execute(ctx, "code")
	require.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestAKernelThatCannotBeReachedIsNotLeftRunning(t *testing.T) {
	var deleted atomic.Bool
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.Method {
		case http.MethodPost:
			_, _ = io.WriteString(w, `{"id": "k"}`)
		case http.MethodDelete:
			deleted.Store(r.URL.Path == "/api/kernels/k")
		default:
			w.WriteHeader(http.StatusBadGateway)
		}
	})
	_, err := client.StartKernel(t.Context())
	require.ErrorContains(t, err, "502")
	assert.True(t, deleted.Load())
}

func TestAKernelIDThatIsAPathIsRefused(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"id": "../contents/a"}`) })
	_, err := client.StartKernel(t.Context())
	require.ErrorContains(t, err, "malformed ID")
}
