package proxy

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
)

// Jupyter skips its own checks of origin for a request that carries the token, and browsers
// send cookies along with a sibling host's requests. So the door alone keeps other pages out.

// isForbidden reports whether a request is refused whoever sends it. Another origin may only send the whole window here.
func (d *Door) isForbidden(r *http.Request) bool {
	switch {
	case r.Header.Get("Service-Worker") != "":
		return true // A service worker would answer in the door's place, also after a sign-out.
	case r.Header.Get("Upgrade") != "":
		return !isWebsocket(r) || !d.isOwnOrigin(r, r.Header.Get("Origin"))
	default:
		return d.isForeign(r) && !isNavigation(r)
	}
}

// isForeign reports whether another origin's page caused a request. Browsers send no Sec-Fetch-Site over plain HTTP.
func (d *Door) isForeign(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	if origin := r.Header.Get("Origin"); origin != "" {
		return !d.isOwnOrigin(r, origin)
	}
	referrer, err := url.Parse(r.Referer())
	return err != nil || referrer.Host != "" && !d.isOwnOrigin(r, referrer.Scheme+"://"+referrer.Host)
}

// isOwnOrigin accepts the configured port too, since an ingress controller may take it out of Host.
func (d *Door) isOwnOrigin(r *http.Request, origin string) bool {
	return origin == d.scheme()+"://"+r.Host || origin == d.origin(Hostname(r.Host))
}

// isNavigation reports whether a request loads a whole window, as opposed to a frame or a part of a page.
func isNavigation(r *http.Request) bool {
	if r.Method != http.MethodGet || r.Header.Get("Upgrade") != "" {
		return false
	}
	if destination := r.Header.Get("Sec-Fetch-Dest"); destination != "" {
		return destination == "document"
	}
	return r.Header.Get("Origin") == "" && strings.HasPrefix(r.Header.Get("Accept"), "text/html")
}

func isWebsocket(r *http.Request) bool {
	return r.Method == http.MethodGet && r.ContentLength == 0 && strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// needsConfirmation reports whether another origin has sent the window to an address that may do more than show
// JupyterLab. Some GETs act: /lab?reset forgets the layout, and extensions clone repositories.
func (d *Door) needsConfirmation(r *http.Request) bool {
	return d.isForeign(r) && isNavigation(r) && (r.URL.RawQuery != "" || r.URL.Path != "/" && !isAppPage(r.URL.Path))
}

// appPages are the first segments of the pages of JupyterLab and Jupyter Notebook.
var appPages = []string{"lab", "doc", "tree", "notebooks", "edit", "consoles", "terminals"}

func isAppPage(requestPath string) bool {
	first, rest, _ := strings.Cut(strings.TrimPrefix(requestPath, "/"), "/")
	if !isClean(requestPath) {
		return false
	}
	if first == "lab" && rest != "" {
		return strings.HasPrefix(rest+"/", "tree/") || strings.HasPrefix(rest, "workspaces/")
	}
	return slices.Contains(appPages, first)
}

// isClean reports whether a path means the same to the browser, the door and the pod.
func isClean(requestPath string) bool {
	return path.Clean(requestPath) == strings.TrimSuffix(requestPath, "/")
}

const (
	defaultTarget = "/lab"
	// maxTarget leaves room for a target in a ticket, beside the longest pass.
	maxTarget = 1000
)

// AppPage is the path of a target if that does no more than show JupyterLab, and otherwise JupyterLab's start.
func AppPage(target string) string {
	if parsed, err := url.Parse(target); err == nil && isAppPage(parsed.Path) {
		return parsed.Path
	}
	return defaultTarget
}

// LocalTarget is the path and query of an address, without Jupyter's token. For any that could lead off
// its host, or is too long to be carried through a sign-in, it is JupyterLab's start.
func LocalTarget(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return defaultTarget
	}
	query := parsed.Query()
	query.Del("token")
	target := (&url.URL{Path: parsed.Path, RawPath: parsed.RawPath, RawQuery: query.Encode()}).String()
	if !strings.HasPrefix(target, "/") || strings.HasPrefix(target, "//") || len(target) > maxTarget {
		return defaultTarget
	}
	return target
}
