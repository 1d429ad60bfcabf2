package transfer

import (
	"bytes"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/minio/minio-go/v7"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/checksum"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// home is a folder, and a prefix of its own in a real store.
type home struct {
	Job
	t     *testing.T
	store *testenv.Store
}

func newHome(t *testing.T, store *testenv.Store) *home {
	t.Parallel()
	h := &home{t: t, store: store, Job: Job{Secret: store.Secret(string(v1alpha1.NewHomeID())), HomeDir: t.TempDir(), Log: io.Discard}}
	h.Task = task.Task{UID: "uid", Home: v1alpha1.NewHomeID(), Owner: types.NamespacedName{Namespace: "teaching", Name: "phys-s1"}}
	return h
}

// replaced is the home after its claim was lost.
func (h *home) replaced() *home {
	fresh := *h
	fresh.Home, fresh.HomeDir = v1alpha1.NewHomeID(), h.t.TempDir()
	return &fresh
}

func (h *home) job(spec string) *Job {
	job := h.Job
	job.TempDir = h.t.TempDir()
	require.NoError(h.t, yaml.UnmarshalStrict([]byte(spec), &job.Spec))
	return &job
}

// run wants the transfer to end for this reason.
func (h *home) run(reason, spec string) task.Report {
	h.t.Helper()
	report := h.job(spec).Run(h.t.Context())
	require.Equal(h.t, reason, report.Reason, report.Message)
	return report
}

// startGateway returns the Job that goes through it or, if it ends without serving, its report.
func (h *home) startGateway(spec string) (*Job, task.Report) {
	gateway, address, ended := h.job(spec), make(chan string, 1), make(chan task.Report, 1)
	gateway.IsGateway, gateway.Confined = true, true
	gateway.Listen = func() (net.Listener, error) {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err == nil {
			address <- listener.Addr().String()
		}
		return listener, err
	}
	go func() { ended <- gateway.Run(h.t.Context()) }()
	job, password := h.job(spec), string(h.Secret["password"])
	select {
	case report := <-ended:
		return nil, report
	case job.Gateway = <-address:
		job.Secret = map[string][]byte{task.TokenKey: []byte(job.GatewayToken(password)), "password": []byte(job.HomePassword(password))}
		return job, task.Report{}
	}
}

func (h *home) path(name string) string { return filepath.Join(h.HomeDir, name) }

func (h *home) write(name, content string) {
	require.NoError(h.t, os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	require.NoError(h.t, os.WriteFile(h.path(name), []byte(content), 0o644))
}

func (h *home) read(name string) string {
	content, err := os.ReadFile(h.path(name))
	require.NoError(h.t, err)
	return string(content)
}

func (h *home) tree(folder string) checksum.Tree {
	tree, err := checksum.OfDir(h.t.Context(), h.path(folder), nil)
	require.NoError(h.t, err)
	return tree
}

// key is the name of an object, as docs/store.md gives it.
func (h *home) key(name string) string { return string(h.Secret["prefix"]) + "/qiskit-v1/" + name }

func (h *home) put(key string, content []byte) {
	_, err := h.store.Client.PutObject(h.t.Context(), h.store.Bucket, key, bytes.NewReader(content), int64(len(content)), minio.PutObjectOptions{})
	require.NoError(h.t, err)
}

func (h *home) objects(folder string) (keys []string) {
	for object := range h.store.Client.ListObjectsIter(h.t.Context(), h.store.Bucket, minio.ListObjectsOptions{Prefix: h.key(folder), Recursive: true}) {
		require.NoError(h.t, object.Err)
		keys = append(keys, object.Key)
	}
	return keys
}

// plainRestic is a command that knows only what the Secret and the docs say.
func (h *home) plainRestic(args ...string) *exec.Cmd {
	command := exec.Command("restic", append([]string{"--no-cache"}, args...)...)
	command.Dir, command.Env = h.HomeDir, []string{
		"RESTIC_REPOSITORY=s3:" + strings.Join([]string{string(h.Secret["endpoint"]), h.store.Bucket, h.key("homes/" + string(h.Home))}, "/"),
		"RESTIC_PASSWORD=" + string(h.Secret["password"]), "AWS_ACCESS_KEY_ID=" + string(h.Secret["accessKey"]), "AWS_SECRET_ACCESS_KEY=" + string(h.Secret["secretKey"]),
	}
	return command
}

func (h *home) restic(args ...string) string {
	h.t.Helper()
	output, err := h.plainRestic(args...).CombinedOutput()
	require.NoError(h.t, err, "%s", output)
	return string(output)
}
