package console

import (
	"bytes"
	"cmp"
	"html"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
)

// browser keeps cookies. It follows a redirect only where a method says so.
type browser struct {
	w   *world
	jar *cookiejar.Jar
	// replica, if set, serves it in place of the world's console.
	replica *Console
}

type answer struct {
	status int
	header http.Header
	body   string
}

var hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)">`)

// text is the body without its escapes.
func (a answer) text() string { return html.UnescapeString(a.body) }

// form returns the page's hidden fields.
func (a answer) form() url.Values {
	fields := url.Values{}
	for _, field := range hiddenField.FindAllStringSubmatch(a.body, -1) {
		fields.Set(field[1], html.UnescapeString(field[2]))
	}
	return fields
}

// formWith is form with further fields, given as names and values in turn.
func (a answer) formWith(typed ...string) url.Values {
	fields := a.form()
	for pair := range slices.Chunk(typed, 2) {
		fields.Set(pair[0], pair[1])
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
	cmp.Or(b.replica, b.w.console).ServeHTTP(recorder, request)
	response := recorder.Result()
	defer response.Body.Close()
	b.jar.SetCookies(request.URL, response.Cookies())
	return answer{status: response.StatusCode, header: response.Header, body: recorder.Body.String()}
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
	return b.postWith(path, fields, http.Header{"Sec-Fetch-Site": {"same-origin"}, "Origin": {consoleURL}})
}

// change is post for a form that must succeed. It returns where the browser is sent.
func (b *browser) change(path string, fields url.Values) string {
	b.w.t.Helper()
	got := b.post(path, fields)
	require.Equal(b.w.t, http.StatusSeeOther, got.status, got.body)
	return got.header.Get("Location")
}

// press is change, and returns the page that the browser is sent to.
func (b *browser) press(path string, fields url.Values) answer {
	b.w.t.Helper()
	return b.get(b.change(path, fields))
}

// atOnce runs each of several presses in a browser of its own, with b's session, spread over the replicas.
func (b *browser) atOnce(count int, replicas []*Console, press func(i int, b *browser)) {
	var presses sync.WaitGroup
	start := make(chan struct{})
	for i := range count {
		twin := b.clone()
		twin.replica = replicas[i%len(replicas)]
		presses.Go(func() {
			<-start
			press(i, twin)
		})
	}
	close(start)
	presses.Wait()
}

func (b *browser) upload(content string) answer {
	b.w.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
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
	twin.jar.SetCookies(consoleOrigin, b.cookies())
	return twin
}

var consoleOrigin, _ = url.Parse(consoleURL)
