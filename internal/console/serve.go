package console

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"runtime"
	"time"

	"k8s.io/client-go/rest"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/hostroute"
)

const (
	// drainTime fits in the grace period that the chart gives a pod.
	drainTime = 25 * time.Second
	// garbageRoom is allocated and never touched. The collector then lets that much more garbage gather, which
	// saves the front door an eighth of its CPU. A higher GOGC would do so too, but grow with the size of the classes.
	garbageRoom = 40 << 20
)

// Run serves the console at address until ctx ends.
func Run(ctx context.Context, cluster *rest.Config, options Options, address string) error {
	defer runtime.KeepAlive(make([]byte, garbageRoom))
	// Requests go on while the server drains, and must still see a sign-out.
	serving, stop := context.WithCancel(context.WithoutCancel(ctx))
	defer stop()
	keepServing := context.AfterFunc(ctx, stop)
	c, err := New(serving, cluster, options)
	if keepServing(); err != nil {
		return err
	}
	server := &http.Server{
		Addr: address, Handler: c, ErrorLog: slog.NewLogLogger(options.Log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 2 * time.Minute, WriteTimeout: 3 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 2)
	go func() { failed <- server.ListenAndServe() }()
	if options.Routes.Enabled() {
		go func() {
			hosts := func() []string { return c.doorHosts(serving) }
			if err := hostroute.Keep(ctx, withoutProxy(cluster), options.Routes, hosts, c.store.classesChanged, options.Log); err != nil {
				failed <- err
			}
		}()
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return c.drain(serving, server)
	}
}

// drain lets requests finish, and ends websockets, whose browsers then connect to another replica.
func (c *Console) drain(ctx context.Context, server *http.Server) error {
	ctx, cancel := context.WithTimeout(ctx, drainTime)
	defer cancel()
	drained := make(chan error, 1)
	// The server calls this once it has stopped listening, so that no browser comes back here.
	server.RegisterOnShutdown(func() { drained <- c.door.Drain(ctx) })
	return errors.Join(server.Shutdown(ctx), <-drained)
}
