package proxy

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// cookiePrefix starts the name of each cookie of the door and of the console, after any "__Host-".
const cookiePrefix = "qiskit-"

// isWithheld reports whether a cookie is kept from the pod, and the pod from setting it. Jupyter's own
// sign-in cookie is too: it would outlast a sign-out, and open the playground if its class went back to Direct.
func isWithheld(name string) bool {
	name = strings.TrimPrefix(strings.ToLower(name), "__host-")
	return strings.HasPrefix(name, cookiePrefix) || strings.HasPrefix(name, "username-")
}

// isForPod is false for the headers of one hop, and for an ingress controller's, which may name the visitor.
func isForPod(header string) bool {
	switch header {
	case "Connection", "Keep-Alive", "Te", "Trailer", "Expect", "Cookie", "Forwarded", "X-Real-Ip", "X-Scheme":
		return false
	default:
		return !strings.HasPrefix(header, "X-Forwarded-") && !strings.HasPrefix(header, "Proxy-")
	}
}

// podRequest is what the pod gets of the browser's request.
func (d *Door) podRequest(ctx context.Context, x *exchange) *http.Request {
	out := x.r.WithContext(ctx)
	out.URL = &url.URL{Scheme: "http", Host: x.Address, Path: x.r.URL.Path, RawPath: x.r.URL.RawPath, RawQuery: x.r.URL.RawQuery}
	out.Header, out.Trailer, out.Close = make(http.Header, len(x.r.Header)+2), nil, false
	if query := out.URL.Query(); query.Has("token") {
		query.Del("token") // Jupyter would prefer it to the header's.
		out.URL.RawQuery = query.Encode()
	}
	for name, values := range x.r.Header {
		if isForPod(name) {
			out.Header[name] = values
		}
	}
	var cookies []string
	for _, line := range x.r.Header["Cookie"] {
		for cookie := range strings.SplitSeq(line, ";") {
			if name, _, _ := strings.Cut(cookie, "="); !isWithheld(strings.TrimSpace(name)) {
				cookies = append(cookies, strings.TrimSpace(cookie))
			}
		}
	}
	if cookies != nil {
		out.Header["Cookie"] = []string{strings.Join(cookies, "; ")}
	}
	out.Header["Authorization"], out.Header["X-Forwarded-Proto"] = []string{"token " + x.Token}, []string{d.scheme()}
	if getsScript(x.r) {
		delete(out.Header, "Accept-Encoding")
	}
	return out
}

// passedHeaders are all that a pod may tell a browser. Others reach beyond its origin, as Clear-Site-Data does,
// or open it to other origins, or give orders to the ingress controller, as X-Accel-Redirect does.
var passedHeaders = map[string]bool{
	"Accept-Ranges": true, "Allow": true, "Cache-Control": true, "Content-Disposition": true, "Content-Encoding": true,
	"Content-Language": true, "Content-Length": true, "Content-Range": true, "Content-Security-Policy": true, "Content-Type": true,
	"Date": true, "Etag": true, "Last-Modified": true, "Location": true, "Retry-After": true, "Vary": true, "X-Content-Type-Options": true,
}

// passHeaders fills header with those of the pod's that are safe, and the door's.
func passHeaders(header http.Header, requestPath string, response *http.Response) {
	for name, values := range response.Header {
		if passedHeaders[name] {
			header[name] = values
		}
	}
	for _, cookie := range response.Cookies() {
		if cookie.Domain == "" && !isWithheld(cookie.Name) {
			header.Add("Set-Cookie", cookie.String())
		}
	}
	maps.Copy(header, isolationHeaders)
	header.Add("Content-Security-Policy", "frame-ancestors 'self'") // Every policy of an answer must hold.
	header["Cache-Control"], header[stateHeader] = []string{cachePolicy(requestPath, header.Get("Cache-Control"))}, []string{string(StateRunning)}
}

var isolationHeaders = http.Header{
	"Cross-Origin-Opener-Policy":   {"same-origin-allow-popups"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
	"Origin-Agent-Cluster":         {"?1"},
	"Referrer-Policy":              {"same-origin"},
}

// assetPaths hold JupyterLab's own code and pictures, and no one's work.
var assetPaths = []string{"/static/", "/lab/extensions/", "/lab/api/themes/", "/kernelspecs/"}

// cachePolicy keeps a person's work out of a shared computer's cache, and everything out of a proxy's.
func cachePolicy(requestPath, asked string) string {
	if !isClean(requestPath) || !slices.ContainsFunc(assetPaths, func(prefix string) bool { return strings.HasPrefix(requestPath, prefix) }) {
		return "no-store"
	}
	directives := []string{"private"}
	for directive := range strings.SplitSeq(asked, ",") {
		if directive = strings.TrimSpace(directive); directive == "immutable" || strings.HasPrefix(directive, "max-age=") || strings.HasPrefix(directive, "no-") {
			directives = append(directives, directive)
		}
	}
	return strings.Join(directives, ", ")
}
