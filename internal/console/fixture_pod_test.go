package console

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// pod stands in for Jupyter, at the address that a real Pod object has in its status.
type pod struct {
	*corev1.Pod
	server *httptest.Server
	mutex  sync.Mutex
	seen   []string
}

var (
	podCount   atomic.Uint32
	restricted = &corev1.SecurityContext{
		RunAsNonRoot: new(true), AllowPrivilegeEscalation: new(false), Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
		SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
	}
)

// runPod gives a playground a token and a pod that asks for it. The pod answers with its playground's name, and echoes on websockets.
func (c *campus) runPod(name string) *pod {
	c.t.Helper()
	playground, token := harness.Get[v1alpha1.QiskitPlayground](c.Namespace, name), "token-of-"+name
	secret := &corev1.Secret{ObjectMeta: c.Meta(playground.GeneratedTokenName()), StringData: map[string]string{v1alpha1.TokenKey: token}}
	secret.Labels = labels.Merge(v1alpha1.StudentOf(playground).Labels(), labels.Set{v1alpha1.LabelPlayground: name})
	require.NoError(c.t, client.IgnoreAlreadyExists(c.Client.Create(c.t.Context(), secret)))

	// Every pod has the same port, so each gets a loopback address, which another run of the tests will not choose.
	ip := fmt.Sprintf("127.%d.%d.%d", 1+os.Getpid()>>8%250, os.Getpid()%256, podCount.Add(1))
	listener, err := net.Listen("tcp", fmt.Sprint(ip, ":", v1alpha1.NotebookPort))
	require.NoError(c.t, err)
	p := &pod{Pod: &corev1.Pod{ObjectMeta: c.Meta(name + "-pod"), Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "qiskit", Image: "i", SecurityContext: restricted}}}}}
	p.server = &httptest.Server{Listener: listener, Config: &http.Server{Handler: p.handler(name, token)}}
	p.server.Start()
	c.t.Cleanup(p.server.Close)

	p.Labels = labels.Merge(playground.ObjectLabels(), labels.Set{v1alpha1.LabelComponent: v1alpha1.ComponentNotebook})
	c.Create(p.Pod)
	p.Status = corev1.PodStatus{Phase: corev1.PodRunning, PodIP: ip}
	require.NoError(c.t, c.Client.Status().Update(c.t.Context(), p.Pod))
	c.settle()
	return p
}

func (c *campus) endPod(p *pod) {
	c.t.Helper()
	require.NoError(c.t, c.Client.Delete(c.t.Context(), p.Pod))
	p.server.Close()
	c.settle()
}

func (p *pod) handler(name, token string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		p.mutex.Lock()
		p.seen = append(p.seen, r.Method+" "+r.RequestURI)
		p.mutex.Unlock()
		switch {
		case r.Header.Get("Authorization") != "token "+token:
			w.WriteHeader(http.StatusForbidden)
		case r.Header.Get("Upgrade") == "":
			fmt.Fprint(w, "pod of ", name)
		default:
			if socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}); err == nil {
				stream := websocket.NetConn(context.Background(), socket, websocket.MessageText)
				_, _ = io.Copy(stream, stream)
				stream.Close()
			}
		}
	}
}

// takeSeen returns the requests since it was last called.
func (p *pod) takeSeen() (seen []string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	seen, p.seen = p.seen, nil
	return seen
}
