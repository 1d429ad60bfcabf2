// Package gateway serves one home's repository by restic's REST protocol. It lets a Job in a student's own
// namespace back up that home, while the bucket's keys stay in the namespace of the class.
package gateway

import (
	"crypto/subtle"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"regexp"
	"strconv"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	// maxFile is four times the size that restic aims at for a pack.
	maxFile = 64 << 20
	// maxUploads is restic's number of connections. With maxFile it bounds the memory.
	maxUploads = 5
)

// address is all that can be asked for: the file config, the list of a kind, or one file of a kind.
var address = regexp.MustCompile(`^/(?:(config)|(data|index|keys|locks|snapshots)/([0-9a-f]{64})?)$`)

type gateway struct {
	files    store.HomeFiles
	token    string
	writable bool
	uploads  chan struct{}
}

// New serves those who have the token as their password. The repository's keys and config can never be changed through it.
func New(files store.HomeFiles, token string, writable bool) http.Handler {
	return &gateway{files: files, token: token, writable: writable, uploads: make(chan struct{}, maxUploads)}
}

func (g *gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if _, password, _ := r.BasicAuth(); subtle.ConstantTimeCompare([]byte(password), []byte(g.token)) != 1 {
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	match := address.FindStringSubmatch(r.URL.Path)
	if match == nil {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	kind, name := match[2], match[1]+match[3]
	mayChange := g.writable && match[3] != "" && kind != "keys"
	var err error
	switch {
	case r.Method == http.MethodGet && name == "":
		err = g.list(w, r, kind)
	case r.Method == http.MethodGet:
		err = g.read(w, r, kind, name)
	case r.Method == http.MethodHead && name != "":
		err = g.size(w, r, kind, name)
	case r.Method == http.MethodPost && mayChange:
		err = g.write(w, r, kind, name)
	case r.Method == http.MethodDelete && mayChange:
		err = g.files.Remove(r.Context(), kind, name)
	default:
		w.WriteHeader(http.StatusForbidden)
	}
	if err != nil {
		w.WriteHeader(statusOf(err))
	}
}

func (g *gateway) list(w http.ResponseWriter, r *http.Request, kind string) error {
	objects, err := g.files.List(r.Context(), kind)
	if err == nil {
		w.Header().Set("Content-Type", "application/vnd.x.restic.rest.v2")
		_ = json.NewEncoder(w).Encode(objects) // The client has gone.
	}
	return err
}

func (g *gateway) size(w http.ResponseWriter, r *http.Request, kind, name string) error {
	size, err := g.files.Size(r.Context(), kind, name)
	if err == nil {
		w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	}
	return err
}

func (g *gateway) read(w http.ResponseWriter, r *http.Request, kind, name string) error {
	content, size, err := g.files.Open(r.Context(), kind, name, r.Header.Get("Range"))
	if err != nil {
		return err
	}
	defer content.Close()
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	_, _ = io.Copy(w, content) // restic sees that the answer is short of its length.
	return nil
}

// write holds the file in memory, so that a request to the store can be repeated.
func (g *gateway) write(w http.ResponseWriter, r *http.Request, kind, name string) error {
	if r.ContentLength < 0 || r.ContentLength > maxFile {
		w.WriteHeader(http.StatusRequestEntityTooLarge)
		return nil
	}
	g.uploads <- struct{}{}
	defer func() { <-g.uploads }()
	content := make([]byte, r.ContentLength)
	if _, err := io.ReadFull(r.Body, content); err != nil {
		return err
	}
	return g.files.Write(r.Context(), kind, name, content)
}

// statusOf chooses among the statuses that restic does not retry, where a retry would not help.
func statusOf(err error) int {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return http.StatusNotFound
	case failure.Is(err, v1alpha1.ReasonStoreFull):
		return http.StatusInsufficientStorage
	case failure.Is(err, v1alpha1.ReasonWrongKey):
		return http.StatusForbidden
	default:
		return http.StatusBadGateway
	}
}
