// Package jupyter is a small client of Jupyter Server's REST and kernel API.
//
// The server runs its user's code, so the client does not trust it: it follows
// no redirect, and bounds everything that it reads.
package jupyter

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
)

const (
	// DefaultLimit is the Limit of a new client.
	DefaultLimit = 64 << 20

	maxErrorBody = 4 << 10
)

// ErrTooLarge means that the server sent more than the client's Limit.
var ErrTooLarge = errors.New("the answer is too large")

// StatusError is an answer that is not a success. A redirect is one too.
type StatusError struct {
	Code int
	// Message is Jupyter's own explanation, if it gave one.
	Message string
}

func (e *StatusError) Error() string {
	text := fmt.Sprintf("the server answered %d %s", e.Code, http.StatusText(e.Code))
	if e.Message != "" {
		text += fmt.Sprintf(": %q", e.Message)
	}
	return text
}

// Client talks to one server. It is safe for concurrent use.
type Client struct {
	// Limit is the most bytes that one answer, or the outputs of one execution,
	// may hold. Change it before the first call.
	Limit int64

	base  *url.URL
	token string
	http  *http.Client
}

// New returns a client of the server at baseURL, which may have a path. An
// empty token calls anonymously, and a nil httpClient means the default one.
func New(baseURL, token string, httpClient *http.Client) (*Client, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" || base.RawQuery != "" {
		// The address is not repeated, since a link to Lab holds the token.
		return nil, errors.New("the address of a Jupyter server must look like http://HOST[:PORT][/PATH], with no query")
	}
	if httpClient == nil {
		httpClient = http.DefaultClient
	}
	own := *httpClient
	own.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{Limit: DefaultLimit, base: base, token: strings.TrimSpace(token), http: &own}, nil
}

// endpoint takes an unescaped path.
func (c *Client) endpoint(path string, query url.Values) string {
	address := *c.base
	address.Path, address.RawPath = strings.TrimSuffix(address.Path, "/")+"/"+path, ""
	address.RawQuery = query.Encode()
	return address.String()
}

func (c *Client) header() http.Header {
	if c.token != "" {
		return http.Header{"Authorization": {"token " + c.token}}
	}
	// Without a token Jupyter applies its XSRF check, which asks only that the cookie and the header agree.
	const xsrf = "00"
	return http.Header{"Cookie": {"_xsrf=" + xsrf}, "X-Xsrftoken": {xsrf}}
}

// call sends body and decodes the answer into result, both as JSON. Either may be nil,
// and a *[]byte gets the answer as it came.
func (c *Client) call(ctx context.Context, method, path string, query url.Values, body, result any) error {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.endpoint(path, query), &encoded)
	if err != nil {
		return err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return refusal(response)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, c.Limit+1))
	raw, wantsRaw := result.(*[]byte)
	switch {
	case err != nil:
		return err
	case int64(len(data)) > c.Limit:
		return c.tooLarge()
	case result == nil:
		return nil
	case wantsRaw:
		*raw = data
		return nil
	default:
		return json.Unmarshal(data, result)
	}
}

func (c *Client) tooLarge() error {
	return fmt.Errorf("%w: the limit is %d bytes", ErrTooLarge, c.Limit)
}

func refusal(response *http.Response) error {
	var body struct{ Message string }
	// A proxy's or a login page is not JSON, and leaves the message empty.
	_ = json.NewDecoder(io.LimitReader(response.Body, maxErrorBody)).Decode(&body)
	return &StatusError{Code: response.StatusCode, Message: body.Message}
}
