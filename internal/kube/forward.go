package kube

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
	"k8s.io/streaming/pkg/httpstream"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// Forward leads a port of 127.0.0.1, or a free one for 0, to the playground's
// Jupyter until ctx ends, and returns its URL. Connections that fail go to report.
//
// Each connection finds the pod anew and has a tunnel of its own, so the port
// outlasts a restart. client-go's PortForwarder shares one tunnel, and closes it
// for good when a browser resets any connection.
func (c *Cluster) Forward(ctx context.Context, playground *v1alpha1.QiskitPlayground, port uint16, report func(error)) (string, error) {
	notebook := farEnd{port: v1alpha1.NotebookPort, find: func(ctx context.Context) (*corev1.Pod, error) {
		pod, err := c.Pod(ctx, playground)
		if err == nil && pod == nil {
			err = fmt.Errorf("the playground %q has no pod; run `kubectl qiskit start %s`", playground.Name, kubectl.Args(playground))
		}
		return pod, err
	}}
	address, err := c.forward(ctx, notebook, port, report)
	return "http://" + address, err
}

// ForwardToStore is like Forward, to the built-in store in a namespace. It returns a HOST:PORT.
func (c *Cluster) ForwardToStore(ctx context.Context, namespace string, report func(error)) (string, error) {
	return c.forward(ctx, farEnd{port: v1alpha1.StorePort, find: func(ctx context.Context) (*corev1.Pod, error) {
		var pods corev1.PodList
		if err := c.List(ctx, &pods, client.InNamespace(namespace), client.MatchingLabels{v1alpha1.LabelName: v1alpha1.StoreAppName}); err != nil {
			return nil, err
		}
		for i, pod := range pods.Items {
			if pod.Status.Phase == corev1.PodRunning && pod.DeletionTimestamp == nil {
				return &pods.Items[i], nil
			}
		}
		return nil, fmt.Errorf("the built-in store has no running pod; `kubectl get pods -n %s` shows why", namespace)
	}}, 0, report)
}

// farEnd is a port of whichever pod find returns.
type farEnd struct {
	find func(context.Context) (*corev1.Pod, error)
	port int
}

func (c *Cluster) forward(ctx context.Context, to farEnd, port uint16, report func(error)) (string, error) {
	// Otherwise a missing right would show only as a page that does not load.
	trial, err := c.dial(ctx, to)
	if err != nil {
		return "", err
	}
	trial.Close()
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return "", fmt.Errorf("%w; choose another port", err)
	}
	context.AfterFunc(ctx, func() { listener.Close() })
	go func() {
		for {
			local, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer local.Close()
				if err := c.relay(ctx, to, local); err != nil && ctx.Err() == nil {
					report(err)
				}
			}()
		}
	}()
	return listener.Addr().String(), nil
}

func (c *Cluster) dial(ctx context.Context, to farEnd) (httpstream.Connection, error) {
	pod, err := to.find(ctx)
	if err != nil {
		return nil, err
	}
	address := c.podRequest(pod, "portforward").URL()
	websocket, err := portforward.NewSPDYOverWebsocketDialerForStreaming(address, c.config)
	if err != nil {
		return nil, err
	}
	transport, upgrader, err := spdy.RoundTripperFor(c.config)
	if err != nil {
		return nil, err
	}
	plain := spdy.NewDialerForStreaming(upgrader, &http.Client{Transport: transport}, http.MethodPost, address)
	tunnel, _, err := portforward.NewFallbackDialerForStreaming(websocket, plain, needsSPDY).Dial(portforward.PortForwardProtocolV1Name)
	if err != nil {
		return nil, fmt.Errorf("forwarding a port to the pod %q: %w", pod.Name, err)
	}
	return tunnel, nil
}

func (c *Cluster) relay(ctx context.Context, to farEnd, local net.Conn) error {
	tunnel, err := c.dial(ctx, to)
	if err != nil {
		return err
	}
	defer tunnel.Close()
	open := func(kind string) (httpstream.Stream, error) {
		headers := http.Header{}
		headers.Set(corev1.StreamType, kind)
		headers.Set(corev1.PortHeader, strconv.Itoa(to.port))
		headers.Set(corev1.PortForwardRequestIDHeader, "0")
		return tunnel.CreateStream(headers)
	}
	problems, err := open(corev1.StreamTypeError)
	if err != nil {
		return err
	}
	remote, err := open(corev1.StreamTypeData)
	if err != nil {
		return err
	}
	// An unread stream would block the tunnel. It tells of every reset, which is no news.
	go func() { _, _ = io.Copy(io.Discard, problems) }()
	closed := make(chan struct{}, 2)
	for _, ends := range [][2]io.ReadWriter{{local, remote}, {remote, local}} {
		go func() {
			_, _ = io.Copy(ends[0], ends[1])
			closed <- struct{}{}
		}()
	}
	select {
	case <-closed:
	case <-ctx.Done():
	}
	return nil
}
