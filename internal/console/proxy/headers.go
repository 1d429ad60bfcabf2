package proxy

import (
	"net/http"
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

// prepareRequest turns a copy of the browser's request into the pod's.
func (d *Door) prepareRequest(x *exchange, out *http.Request) {
	out.URL.Scheme, out.URL.Host = "http", x.Address
	if query := out.URL.Query(); query.Has("token") {
		query.Del("token") // Jupyter would prefer it to the header's.
		out.URL.RawQuery = query.Encode()
	}
	cookies := out.Cookies()
	// An ingress controller's headers are of no use to the pod, and may name the visitor.
	for name := range out.Header {
		if name == "Cookie" || name == "Forwarded" || name == "X-Real-Ip" || name == "X-Scheme" || strings.HasPrefix(name, "X-Forwarded-") {
			delete(out.Header, name)
		}
	}
	for _, cookie := range cookies {
		if !isWithheld(cookie.Name) {
			out.AddCookie(cookie)
		}
	}
	out.Header.Set("Authorization", "token "+x.Token)
	out.Header.Set("X-Forwarded-Proto", d.scheme())
	if getsScript(x.r) {
		out.Header.Del("Accept-Encoding")
	}
}

// passedHeaders are all that a pod may tell a browser. Others reach beyond its origin, as Clear-Site-Data does,
// or open it to other origins, or give orders to the ingress controller, as X-Accel-Redirect does.
var passedHeaders = map[string]bool{
	"Accept-Ranges": true, "Allow": true, "Cache-Control": true, "Content-Disposition": true, "Content-Encoding": true,
	"Content-Language": true, "Content-Length": true, "Content-Range": true, "Content-Security-Policy": true, "Content-Type": true,
	"Date": true, "Etag": true, "Last-Modified": true, "Location": true, "Retry-After": true, "Vary": true, "X-Content-Type-Options": true,
}

// cleanResponse leaves only the headers that are safe, and adds the door's.
func cleanResponse(requestPath string, response *http.Response) {
	header, cookies := response.Header, response.Cookies()
	for name := range header {
		if !passedHeaders[name] {
			delete(header, name)
		}
	}
	for _, cookie := range cookies {
		if cookie.Domain == "" && !isWithheld(cookie.Name) {
			header.Add("Set-Cookie", cookie.String())
		}
	}
	setIsolationHeaders(header)
	header.Add("Content-Security-Policy", "frame-ancestors 'self'") // Every policy of an answer must hold.
	header.Set("Cache-Control", cachePolicy(requestPath, header.Get("Cache-Control")))
	header.Set(stateHeader, string(StateRunning))
}

func setIsolationHeaders(header http.Header) {
	header.Set("Cross-Origin-Opener-Policy", "same-origin-allow-popups")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Origin-Agent-Cluster", "?1")
	header.Set("Referrer-Policy", "same-origin")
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
