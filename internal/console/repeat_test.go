package console

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPressThatIsRepeatedHappensOnce(t *testing.T) {
	for name, test := range map[string]struct {
		path, first, later string
		form               func(*browser) url.Values
	}{
		"Add": {"/add", "added", "already-added", func(*browser) url.Values { return url.Values{"name": {jose.Name}, "email": {jose.Email}} }},
		"Apply": {"/roster/apply", "applied", "already-applied", func(b *browser) url.Values {
			return b.upload("José Núñez <jose@example.edu>").formWith("remove", "on")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			replicas := w.twoReplicas()
			staff := w.staff()
			form, outcomes := test.form(staff), make([]string, 4)
			staff.atOnce(len(outcomes), replicas, func(i int, b *browser) {
				outcomes[i] = strings.TrimPrefix(b.post(w.path+test.path, form).header.Get("Location"), w.path+"?done=")
			})
			assert.ElementsMatch(t, []string{test.first, test.later, test.later, test.later}, outcomes)
			assert.Contains(t, staff.press(w.path+test.path, form).text(), notices[test.later].Text)
			assert.Equal(t, []string{jose.Name}, w.names())
		})
	}
}

func TestReplaceLinkAsksFirstAndHappensOnce(t *testing.T) {
	w := newWorld(t, kim)
	replicas := w.twoReplicas()
	staff, page, oldLink := w.staff(), w.path+"/students/s1", w.studentLink(kim.ID)
	assert.NotContains(t, staff.get(page).body, `action="`+page+`/new-link"`)
	form := staff.get(page+"/new-link").formWith("days", "7")
	w.follow(oldLink)

	pages := make([]string, 4)
	staff.atOnce(len(pages), replicas, func(i int, b *browser) { pages[i] = b.post(page+"/new-link", form).header.Get("Location") })
	pages = append(pages, staff.change(page+"/new-link", form))
	replacements := 0
	for _, address := range pages {
		shown := staff.get(address)
		link := linkInPage.FindString(shown.body)
		assert.Equal(t, link, linkInPage.FindString(staff.get(address).body), "after a reload")
		w.follow(link)
		if !strings.Contains(shown.body, "not replaced a second time") {
			replacements++
		}
	}
	assert.Equal(t, 1, replacements)
	assert.Equal(t, http.StatusUnauthorized, w.newBrowser().get(oldLink).status)
}

func TestTheOldLinkIsNeverShownAsTheNewOne(t *testing.T) {
	w := newWorld(t, kim)
	staff, page := w.staff(), w.path+"/students/s1"
	unreplaced := staff.change(page+"/link", url.Values{"days": {"1"}}) + "&replaced=" + staff.get(page+"/new-link").form().Get("revision")
	assert.Contains(t, staff.get(unreplaced).body, errNotReplaced.Title)
}

func TestOnlyStaffsOwnPagesAreKeptForGoingBack(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	assert.Contains(t, staff.upload("ada@example.edu").body, `id="main" data-posted data-restorable>`)
	assert.Contains(t, staff.post(w.path+"/links", nil).body, `id="main" data-posted>`)
	assert.Contains(t, staff.get(w.path+"/roster").body, `id="main" data-restorable>`)
	assert.Contains(t, w.student(kim.ID).get(w.path+"/roster").body, `id="main">`)
}
