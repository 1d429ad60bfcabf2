package console

import (
	"bytes"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"

	"github.com/stretchr/testify/require"
)

// browser keeps cookies, and the CSRF token of the last page that had one. It follows no redirect.
type browser struct {
	w    *world
	jar  *cookiejar.Jar
	csrf string
}

type answer struct {
	status int
	header http.Header
	body   string
}

var hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)">`)

// form returns the page's hidden fields.
func (a answer) form() url.Values {
	fields := url.Values{}
	for _, field := range hiddenField.FindAllStringSubmatch(a.body, -1) {
		fields.Set(field[1], html.UnescapeString(field[2]))
	}
	return fields
}

func (w *world) newBrowser() *browser {
	jar, err := cookiejar.New(nil)
	require.NoError(w.t, err)
	return &browser{w: w, jar: jar}
}

// follow opens a link in a new browser, and presses its button.
func (w *world) follow(link string) *browser {
	w.t.Helper()
	b := w.newBrowser()
	require.Equal(w.t, http.StatusOK, b.get(link).status)
	require.Equal(w.t, http.StatusOK, b.get(b.change(link, nil)).status)
	return b
}

func (b *browser) send(method, path string, header http.Header, body io.Reader) answer {
	request := httptest.NewRequest(method, consoleURL+path, body)
	if header != nil {
		request.Header = header.Clone()
	}
	for _, cookie := range b.jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	recorder := httptest.NewRecorder()
	b.w.console.ServeHTTP(recorder, request)
	response := recorder.Result()
	defer response.Body.Close()
	b.jar.SetCookies(request.URL, response.Cookies())
	got := answer{status: response.StatusCode, header: response.Header, body: recorder.Body.String()}
	if token := got.form().Get("csrf"); token != "" {
		b.csrf = token
	}
	return got
}

func (b *browser) get(path string) answer { return b.send(http.MethodGet, path, nil, nil) }

// postWith sends exactly these fields and headers.
func (b *browser) postWith(path string, fields url.Values, header http.Header) answer {
	header = header.Clone()
	header.Set("Content-Type", "application/x-www-form-urlencoded")
	return b.send(http.MethodPost, path, header, strings.NewReader(fields.Encode()))
}

// post submits a form as one of the console's own pages would.
func (b *browser) post(path string, fields url.Values) answer {
	if fields == nil {
		fields = url.Values{}
	}
	fields.Set("csrf", b.csrf)
	return b.postWith(path, fields, http.Header{"Sec-Fetch-Site": {"same-origin"}, "Origin": {consoleURL}})
}

// change is post for a form that must succeed. It returns where the browser is sent.
func (b *browser) change(path string, fields url.Values) string {
	b.w.t.Helper()
	got := b.post(path, fields)
	require.Equal(b.w.t, http.StatusSeeOther, got.status, got.body)
	return got.header.Get("Location")
}

func (b *browser) upload(content string) answer {
	b.w.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	require.NoError(b.w.t, form.WriteField("csrf", b.csrf))
	file, err := form.CreateFormFile("file", "roster.csv")
	require.NoError(b.w.t, err)
	_, err = io.WriteString(file, content)
	require.NoError(b.w.t, err)
	require.NoError(b.w.t, form.Close())
	return b.send(http.MethodPost, b.w.path+"/roster", http.Header{"Content-Type": {form.FormDataContentType()}}, &body)
}

func (b *browser) cookies() []*http.Cookie { return b.jar.Cookies(consoleOrigin) }

// clone has the same session, and can lose it without harm to the original.
func (b *browser) clone() *browser {
	twin := b.w.newBrowser()
	twin.csrf = b.csrf
	twin.jar.SetCookies(consoleOrigin, b.cookies())
	return twin
}

var consoleOrigin, _ = url.Parse(consoleURL)
