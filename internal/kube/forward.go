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
	// Otherwise a missing right would show only as a page that does not load.
	trial, err := c.dial(ctx, playground)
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
				if err := c.relay(ctx, playground, local); err != nil && ctx.Err() == nil {
					report(err)
				}
			}()
		}
	}()
	return "http://" + listener.Addr().String(), nil
}

func (c *Cluster) dial(ctx context.Context, playground *v1alpha1.QiskitPlayground) (httpstream.Connection, error) {
	pod, err := c.Pod(ctx, playground)
	if err != nil {
		return nil, err
	}
	if pod == nil {
		return nil, fmt.Errorf("the playground %q has no pod; run `kubectl qiskit start %s`", playground.Name, kubectl.Args(playground))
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

func (c *Cluster) relay(ctx context.Context, playground *v1alpha1.QiskitPlayground, local net.Conn) error {
	tunnel, err := c.dial(ctx, playground)
	if err != nil {
		return err
	}
	defer tunnel.Close()
	open := func(kind string) (httpstream.Stream, error) {
		headers := http.Header{}
		headers.Set(corev1.StreamType, kind)
		headers.Set(corev1.PortHeader, strconv.Itoa(v1alpha1.NotebookPort))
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
