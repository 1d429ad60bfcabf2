package store

import (
	"context"
	"crypto/x509"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/minio/minio-go/v7/pkg/s3utils"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const caKey = "ca.crt"

// Read checks the data of a store's Secret. It sends no request.
func Read(secret map[string][]byte) (*Bucket, error) {
	value := func(key string) string { return v1alpha1.StoreValue(secret, key) }
	required := []string{"endpoint", "bucket", "accessKey", "secretKey", v1alpha1.StorePasswordKey}
	if missing := slices.DeleteFunc(required, func(key string) bool { return value(key) != "" }); len(missing) > 0 {
		return nil, invalid("lacks %s. It needs endpoint, bucket, accessKey, secretKey and password", strings.Join(missing, ", "))
	}
	bucket := &Bucket{
		name: value("bucket"), prefix: strings.Trim(value("prefix"), "/"), password: value(v1alpha1.StorePasswordKey), ca: []byte(value(caKey)),
		env: []string{"AWS_ACCESS_KEY_ID=" + value("accessKey"), "AWS_SECRET_ACCESS_KEY=" + value("secretKey"), "AWS_DEFAULT_REGION=" + value("region")},
	}
	if err := s3utils.CheckValidBucketName(bucket.name); err != nil {
		return nil, invalid("has a bucket that is no bucket's name (%v). Write the name alone, and a folder as prefix", err)
	}
	if slices.Contains(strings.Split(bucket.prefix, "/"), "..") {
		return nil, invalid("has a prefix with .. in it. Write it like university/physics")
	}
	endpoint, err := parseEndpoint(value("endpoint"))
	if err != nil {
		return nil, err
	}
	transport, err := newTransport(endpoint.Scheme == "https", bucket.ca)
	if err != nil {
		return nil, err
	}
	bucket.transport = transport
	bucket.client, err = minio.New(endpoint.Host, &minio.Options{
		Creds: credentials.NewStaticV4(value("accessKey"), value("secretKey"), ""), Region: value("region"),
		Secure: endpoint.Scheme == "https", Transport: transport,
	})
	if err != nil {
		return nil, invalid("has an endpoint that cannot be used (%v)", err)
	}
	return bucket, nil
}

func newTransport(isSecure bool, ca []byte) (*http.Transport, error) {
	transport, err := minio.DefaultTransport(isSecure)
	if err != nil {
		return nil, err
	}
	if len(ca) > 0 {
		trusted := x509.NewCertPool()
		if !trusted.AppendCertsFromPEM(ca) {
			return nil, invalid("has a ca.crt with no certificate in it. It must be PEM, which begins with -----BEGIN CERTIFICATE-----")
		}
		if transport.TLSClientConfig != nil {
			transport.TLSClientConfig.RootCAs = trusted
		}
	}
	transport.DisableKeepAlives = true // A Bucket is never closed.
	return transport, nil
}

// Endpoint is the address of the service.
func (b *Bucket) Endpoint() *url.URL { return b.client.EndpointURL() }

// ReachAt sends every request to a port that is forwarded to the endpoint. It does not hold for restic.
func (b *Bucket) ReachAt(address string) {
	b.transport.Proxy = nil
	b.transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, address)
	}
}

// parseEndpoint does not repeat what it refuses, which may have a password in it.
func parseEndpoint(text string) (*url.URL, error) {
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	endpoint, err := url.Parse(strings.TrimRight(text, "/"))
	if err != nil || endpoint.Scheme != "https" && endpoint.Scheme != "http" || endpoint.Host == "" || *endpoint != (url.URL{Scheme: endpoint.Scheme, Host: endpoint.Host}) {
		return nil, invalid("has an endpoint that is not a service's address. Write it like https://s3.example.edu:9000, with no user, bucket or path")
	}
	return endpoint, nil
}

func invalid(format string, args ...any) error {
	return failure.New(v1alpha1.ReasonStoreInvalid, "The store's Secret "+format+".", args...)
}
