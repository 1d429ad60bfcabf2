package proxy

import (
	"context"
	"net"
	"net/http"
	"time"
)

const (
	probeTimeout = 5 * time.Second
	// probeDialTimeout is short because a new pod's network policy may drop the first packet, which TCP repeats only after a second.
	probeDialTimeout = 300 * time.Millisecond
)

func newProber() *http.Transport {
	return &http.Transport{DialContext: (&net.Dialer{Timeout: probeDialTimeout}).DialContext, DisableKeepAlives: true, MaxResponseHeaderBytes: maxPodHeaders}
}

// Answers reports whether Jupyter would let a request for this host in now.
func (d *Door) Answers(ctx context.Context, host string, destination Destination) bool {
	return destination.State == StateRunning && d.probe(ctx, host, destination) == StateRunning
}

// probe asks for Jupyter's status, which takes the token and does not count as use.
func (d *Door) probe(ctx context.Context, host string, destination Destination) State {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	open := &connection{key: admissionKey{host: host}, end: func() {}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+destination.Address+"/api/status", nil)
	if err != nil || d.traffic.add(open) == nil {
		return stateUnreachable
	}
	defer d.traffic.remove(open)
	request.Host = host
	request.Header.Set("Authorization", "token "+destination.Token)
	response, err := d.prober.RoundTrip(request)
	if err != nil {
		return stateAfter(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return StateStarting // The pod that has the present token is yet to come.
	}
	return StateRunning
}
