package store

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"net/http"
	"time"

	"github.com/minio/minio-go/v7"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// ticketLife outlasts a pod that is slow to start.
const ticketLife = time.Hour

// Ticket lets a Job read or write one parcel, and nothing else of the bucket. It is the data of the Job's Secret.
type Ticket map[string][]byte

// The keys of a Ticket, beside caKey.
const (
	ticketAddress = "address"
	ticketOnce    = "once"
)

// TicketToRead is made from a store's Secret, with no request.
func TicketToRead(ctx context.Context, secret map[string][]byte, place Place) (Ticket, error) {
	return sign(ctx, secret, http.MethodGet, place, nil)
}

// TicketToWrite is like TicketToRead. With once, the store refuses to replace what was written, which is for a namespace where the student could read the ticket.
func TicketToWrite(ctx context.Context, secret map[string][]byte, place Place, once bool) (Ticket, error) {
	if !once {
		return sign(ctx, secret, http.MethodPut, place, nil)
	}
	return sign(ctx, secret, http.MethodPut, place, onlyIfNew())
}

func onlyIfNew() http.Header { return http.Header{"If-None-Match": {"*"}} }

func sign(ctx context.Context, secret map[string][]byte, method string, place Place, header http.Header) (Ticket, error) {
	// Without a region the client would ask the store for it.
	secret = maps.Clone(secret)
	if secret != nil {
		secret["region"] = []byte(cmp.Or(v1alpha1.StoreValue(secret, "region"), "us-east-1"))
	}
	b, err := Read(secret)
	if err != nil {
		return nil, err
	}
	address, err := b.client.PresignHeader(ctx, method, b.name, b.key(string(place)), ticketLife, nil, header)
	if err != nil {
		return nil, err
	}
	ticket := Ticket{ticketAddress: []byte(address.String()), caKey: b.ca}
	if header != nil {
		ticket[ticketOnce] = []byte("true")
	}
	return ticket, nil
}

// Fetch brings the parcel into tempDir, and checks it.
func (t Ticket) Fetch(ctx context.Context, digest v1alpha1.Digest, tempDir string) (*parcel.Fetched, error) {
	answer, err := t.ask(ctx, http.MethodGet, nil)
	if err != nil {
		return nil, explainParcel(err)
	}
	defer answer.Close()
	return parcel.Fetch(download{answer}, digest, tempDir)
}

// Put stores the parcel.
func (t Ticket) Put(ctx context.Context, packed *parcel.Packed) error {
	answer, err := t.ask(ctx, http.MethodPut, packed.SectionReader)
	if err != nil {
		return explainWrite(err)
	}
	return answer.Close()
}

// ask tries for connectPatience to get an answer, and a few times for one that is no fault of the store's. Its errors do not repeat the address, which is the permission.
func (t Ticket) ask(ctx context.Context, method string, body *io.SectionReader) (io.ReadCloser, error) {
	const maxFaults = 5
	transport, err := newTransport(true, t[caKey])
	if err != nil {
		return nil, err
	}
	for faults, deadline := 0, time.Now().Add(connectPatience); ; time.Sleep(time.Second / 4 << faults) {
		answer, err := t.askOnce(ctx, transport, method, body)
		if minio.ToErrorResponse(err).StatusCode >= http.StatusInternalServerError {
			faults++
		}
		if !failure.Is(explain(err), v1alpha1.ReasonStoreUnreachable) || faults == maxFaults || ctx.Err() != nil || time.Now().After(deadline) {
			return answer, err
		}
	}
}

func (t Ticket) askOnce(ctx context.Context, transport http.RoundTripper, method string, body *io.SectionReader) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, string(t[ticketAddress]), nil)
	if err != nil {
		return nil, errors.New("its address cannot be read")
	}
	if body != nil {
		request.Body, request.ContentLength = io.NopCloser(io.NewSectionReader(body, 0, body.Size())), body.Size()
	}
	if len(t[ticketOnce]) > 0 {
		request.Header = onlyIfNew()
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	return bodyOf(response)
}

// bodyOf makes of a refusal the error that the S3 client would.
func bodyOf(response *http.Response) (io.ReadCloser, error) {
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	refusal := minio.ErrorResponse{StatusCode: response.StatusCode, Message: response.Status}
	_ = xml.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&refusal) // A proxy's page leaves the status to go by.
	return nil, refusal
}
