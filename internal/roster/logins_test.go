package roster

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var withDomain = Options{EmailDomain: "example.org"}

// onlyLogins are ways of writing wholeClass without its addresses.
func onlyLogins(t testing.TB) map[string]string {
	return map[string]string{
		"usernames":            "Last Name,First Name,Username\nOkafor,Ada,Ada.Okafor\nMüller,Zoë,zm\n",
		"Canvas":               "Student,ID,SIS User ID,SIS Login ID\n  Points Possible,,,\n\"Okafor, Ada\",1,S1,ada.okafor\n\"Müller, Zoë\",2,S2,zm\n\"Student, Test\",3,,77aa01c4be9d23f05e61\n",
		"Brightspace":          "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#1,#ada.okafor,Okafor,Ada,#\n#2,#zm,Müller,Zoë,#\n",
		"German":               "Benutzername;Vorname;Nachname\nada.okafor;Ada;Okafor\nzm;Zoë;Müller\nzusammen 2\n",
		"an empty column":      "Name,Login,Email\nAda Okafor,ada.okafor,\nZoë Müller,zm,\n",
		"logins headed Email":  "Name,Email\nAda Okafor,ada.okafor\nZoë Müller,zm\n",
		"a tutor's address":    "Name,Login,Tutor\nAda Okafor,ada.okafor,t@example.org\nZoë Müller,zm,t@example.org\n",
		"an address in a foot": "Name,Login\nAda Okafor,ada.okafor\nZoë Müller,zm\nAsk the office at help@example.org\n",
		"a repeated header":    "Name,Login\nAda Okafor,ada.okafor\nName,Login\nZoë Müller,zm\n",
		"a workbook": xlsx(t, sheet{name: "Cover", rows: [][]any{{"Optics"}}},
			sheet{name: "Class", rows: [][]any{{"Name", "NetID"}, {"Ada Okafor", "ada.okafor"}, {"Zoë Müller", "zm"}}}),
	}
}

func TestLoginsNeedADomain(t *testing.T) {
	for name, file := range onlyLogins(t) {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(file), Options{})
			require.ErrorIs(t, err, ErrOnlyLogins)
			require.ErrorContains(t, err, `add a column "Email"`)

			roster := readWith(t, file, withDomain)
			assert.Equal(t, wholeClass, roster.People)
			assert.Contains(t, notesOf(roster), "added @example.org to the login in column")
		})
	}
}

func TestAnAddressOutranksALogin(t *testing.T) {
	want := []class.Person{{Email: "ada@example.com", Name: "Ada"}, {Email: "bo@example.org", Name: "Bo"}}
	for _, file := range []string{
		"Name,Login,Email\nAda,aok,ada@example.com\nBo,bo,\n",
		"Name,Login,Contact\nAda,aok,ada@example.com\nBo,bo,none\n",
		"Name,SIS Login ID\nAda,ada@example.com\nBo,bo\n",
	} {
		assert.Equal(t, want, readWith(t, file, withDomain).People, file)

		without := read(t, file)
		assert.Equal(t, want[:1], without.People, file)
		assert.Contains(t, without.Notes[0].Text, "has a login for 1 row with no e-mail address")
		assert.ErrorIs(t, without.Notes[0].Remedy, ErrOnlyLogins)
	}
}

func TestADomainChangesNoRosterOfAddresses(t *testing.T) {
	for name, file := range shapes {
		assert.Equal(t, wholeClass, readWith(t, file, Options{EmailDomain: "example.com"}).People, name)
	}
}

func TestAPastedListMayHaveLogins(t *testing.T) {
	for _, file := range []string{"a1\n42\n", "Username\na1\n42", "Email\na1@example.org\n42", "a1@example.org\n42"} {
		assert.Equal(t, []class.Person{{Email: "a1@example.org"}, {Email: "42@example.org"}}, readWith(t, file, Options{EmailDomain: " @Example.org"}).People, file)
	}
}

func TestWhatMakesNoAddressIsRefused(t *testing.T) {
	for name, test := range map[string]struct{ file, domain, want string }{
		"a domain with no dot": {"Login\na", "example", `"example" is not an e-mail domain`},
		"an address":           {"Login\na", "a@example.org", "is not an e-mail domain"},
		"a URL":                {"Login\na", "https://example.org", "is not an e-mail domain"},
		"only an @":            {"Login\na", "@", "is not an e-mail domain"},
		"a Windows login":      {"Name,Login\nAda,CAMPUS\\ada", "example.org", "row 2"},
		"no column of logins":  {"Name,Number\nAda,17", "example.org", `head the column of logins "Login"`},
		"a list of names":      {"Name\nAda\nBo", "example.org", "no e-mail addresses"},
		"two columns":          {"Name,Login,NetID\nAda,ada,ao17", "example.org", `columns B and C ("Login" and "NetID") both hold logins`},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(test.file), Options{EmailDomain: test.domain})
			assert.ErrorContains(t, err, test.want)
		})
	}
}
