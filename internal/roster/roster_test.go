package roster

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var wholeClass = []class.Person{{Email: "ada.okafor@example.org", Name: "Ada Okafor"}, {Email: "zm@example.org", Name: "Zoë Müller"}}

// shapes are ways of writing class.
var shapes = map[string]string{
	"clean":                 "email,name\nada.okafor@example.org,Ada Okafor\nzm@example.org,Zoë Müller\n",
	"tabs and capitals":     "LAST NAME\tFIRST NAME\tE-MAIL\r\nOkafor\tAda\tAda.Okafor@Example.org \r\nMüller\tZoë\tZM@EXAMPLE.ORG",
	"old Mac line ends":     "name|mail\rAda Okafor|ada.okafor@example.org\rZoë Müller|zm@example.org\r",
	"a sep line":            "sep=;\nNom;Prénom;Courriel\nOkafor;Ada;ada.okafor@example.org\nMüller;Zoë;zm@example.org\n",
	"titles and gaps":       "Optics, winter;;\nLecturer;prof@example.org\n;;\nName;Vorname;E-Mail-Adresse\n\nOkafor;Ada;ada.okafor@example.org\n;;\nMüller;Zoë;zm@example.org\n2 students\n",
	"Spanish":               "Nombre,Apellido(s),Dirección de correo\nAda,Okafor,ada.okafor@example.org\nZoë,Müller,zm@example.org\n",
	"an unknown language":   "Jina la ukoo,Jina,Barua pepe\nOkafor,Ada,ada.okafor@example.org\nMüller,Zoë,zm@example.org\n",
	"a gradebook":           "Student,ID,SIS Login ID,Lab 1\n  Points Possible,,,5\n\"Okafor, Ada\",1,ada.okafor@example.org,4\n\"Müller, Zoë\",2,zm@example.org,5\n\"Student, Test\",3,0a1b2c3d4e5f60718293,\n",
	"a tutor's address too": "Tutor e-mail,Name,Email\nt@example.org,Ada Okafor,ada.okafor@example.org\nt@example.org,Zoë Müller,zm@example.org\n",
	"Eventbrite":            "Order ID,Buyer first name,Buyer last name,Buyer email,Attendee first name,Attendee last name,Attendee email\n7,Bo,Berg,bo@example.org,Ada,Okafor,ada.okafor@example.org\n8,Cy,Diaz,cy@example.org,Zoë,Müller,zm@example.org\n",
	"Brightspace":           "Username,Last Name,First Name,End-of-Line Indicator\n#ada.okafor@example.org,Okafor,Ada,#\n#zm@example.org,Müller,Zoë,#\n",
	"a form's answers":      "Timestamp,Student's full name,Student's e-mail\n1/2/2027,Ada Okafor,ada.okafor@example.org\n1/3/2027,Zoë Müller,zm@example.org\n",
	"no header":             "17,Okafor,Ada,ada.okafor@example.org\n18,Müller,Zoë,zm@example.org\n",
	"no header, one name":   "ada.okafor@example.org;Okafor, Ada\nzm@example.org;Müller, Zoë\n",
	"padded quotes":         "name , email\n \"Okafor, Ada\" , ada.okafor@example.org\n\"Müller, Zoë\" , mailto:zm@example.org\n",
	"invisible characters":  "\ufeffname,email\nAda\u00a0 Okafor\u202e,\u200bada.okafor@example.org\n\"Zoe\u0308\nMu\u0308ller\",zm@example.org\n",
	"a terminal's output":   "name,email\n\x1b[1mAda\x1b[0m Okafor\x00,ada.okafor@example.org\nZoë Müller,zm@example.org\n",
	"a To line":             `To: Ada Okafor <ada.okafor@example.org>, "Müller, Zoë" <zm@example.org>`,
	"Outlook":               "Okafor, Ada <ada.okafor@example.org>; 'Zoë Müller' <zm@example.org>;\n",
	"a typed list":          "1. Ada Okafor (ada.okafor@example.org)\n2. Zoë Müller - zm@example.org\n",
	"mailboxes in a column": "Group,Email\n1,Ada Okafor <ada.okafor@example.org>\n2,Zoë Müller <zm@example.org>\n",
	"a repeated student":    "email,name\nada.okafor@example.org,\nzm@example.org,Zoë Müller\nADA.okafor@example.org,Ada Okafor\n",
}

func read(t *testing.T, text string) Roster {
	t.Helper()
	return readWith(t, text, Options{})
}

func readWith(t *testing.T, text string, options Options) Roster {
	t.Helper()
	roster, err := Read(strings.NewReader(text), options)
	require.NoError(t, err)
	return roster
}

func notesOf(roster Roster) string { return fmt.Sprint(roster.Notes) }

func addresses(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "s%d@example.org\n", i)
	}
	return text.String()
}

func TestEveryShapeGivesTheSamePeople(t *testing.T) {
	for name, text := range shapes {
		t.Run(name, func(t *testing.T) { assert.Equal(t, wholeClass, read(t, text).People) })
	}
}

func TestBareAddressesNeedNoNames(t *testing.T) {
	for _, text := range []string{
		"a@example.org\nb@example.org", "Email\na@example.org\nb@example.org", "a@example.org, b@example.org", "a@example.org b@example.org",
		`"a@example.org" <a@example.org>; b@example.org <b@example.org>`, "Email,Group\na@example.org,Red\nb@example.org,Blue",
	} {
		assert.Equal(t, []class.Person{{Email: "a@example.org"}, {Email: "b@example.org"}}, read(t, text).People, text)
	}
}

func TestCurledApostrophesAreStraightened(t *testing.T) {
	for _, text := range []string{"Una O’Hara <o’hara@example.org>", "Una O\x92Hara <o'hara@example.org>"} {
		assert.Equal(t, []class.Person{{Email: "o'hara@example.org", Name: "Una O'Hara"}}, read(t, text).People)
	}
}

func TestWhatIsSkippedMergedOrAssumedIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"name,email\nAda,a@example.org\n\nBo,\n":               `row 4: skipped "Bo", which has no e-mail address`,
		"name,email\nAda,a@example.org\nBo,A@example.org\n":    `row 3: merged with row 2, which also has a@example.org; kept the name "Ada", not "Bo"`,
		"Lecturer,p@example.org\nname,email\nA,a@example.org":  `row 1: skipped "Lecturer, p@example.org", which is above the header`,
		"Ada <a@example.org>; Bo; Cy <c@example.org>":          `row 1: skipped "Bo"`,
		"Ada,Okafor,a@example.org":                             "took column A as given names and column B as family names",
		"name,email\nRen\xe9,a@example.org":                    "read as Windows-1252",
		"name,email\nAda,a@example.org\nb@example.org,Bo Berg": "no e-mail address in column B",
	} {
		notes := read(t, text).Notes
		require.Len(t, notes, 1, text)
		assert.Contains(t, notes[0].String(), want)
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"empty":               {" \n", "empty"},
		"only a header":       {"name,email\n", "none under the header in row 1"},
		"no addresses":        {"Surname,First name,Login\nOkafor,Ada,aok\n", `add a column "Email"`},
		"a broken address":    {"name,email\nAda,a@example.org\nBo,bo@example\n", `row 3: "bo@example" is not an e-mail address`},
		"a long address":      {strings.Repeat("a", 250) + "@example.org", "row 1"},
		"a long name":         {"name,email\n" + strings.Repeat("é", 201) + ",a@example.org", "more than 200 characters"},
		"two in a cell":       {"name,email\nAda,a@example.org; b@example.org", "row 2"},
		"two address columns": {"Name,Home,Work\nAda,a@example.org,b@example.org", `row 2: columns B and C ("Home" and "Work")`},
		"two without header":  {"Ada,a@example.org,t@example.org\nBo,b@example.org,t@example.org", "row 1 has several addresses"},
		"an unquoted comma":   {"email,name\na@example.org,Okafor, Ada\n", "row 2 has 3 cells"},
		"an open quote":       {"email,name\na@example.org,\"Ada\nb@example.org,Bo\n", "row 2: a quotation mark is not closed"},
		"unclear names":       {"Red,Ada,Okafor,1@example.org", "add a header"},
		"an old workbook":     {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"},
		"a picture":           {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "neither text"},
		"a sign-in page":      {"<!DOCTYPE html><p>Ask help@example.org", "web page"},
		"too many students":   {addresses(v1alpha1.MaxStudents + 1), "more than 2000 students"},
		"too many rows":       {"name,email\n" + strings.Repeat("a,b\n", maxRows+1), "rows"},
		"an endless row":      {"name,email\n" + strings.Repeat(",", maxLine+1), "row 2 is longer"},
		"too large":           {strings.Repeat("a", MaxSize+1), "10 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(test.text), Options{})
			assert.ErrorContains(t, err, test.want)
		})
	}
	assert.Len(t, read(t, addresses(v1alpha1.MaxStudents)).People, v1alpha1.MaxStudents)
}

func TestAnExportHoldsNoFormulaAndReadsBack(t *testing.T) {
	for name, cell := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-Ada": "'-Ada", "@SUM(A1)": "'@SUM(A1)", "'=1": "''=1", "Ada;=1+1": "Ada;'=1+1",
		"'t Hooft": "'t Hooft", "Ada Okafor, Jr.": `"Ada Okafor, Jr."`, "<script>x</script>": "<script>x</script>", "{{ .Values }}": "{{ .Values }}",
	} {
		var file bytes.Buffer
		require.NoError(t, WriteCSV(&file, [][]string{{"email", "name"}, {"-a@example.org", name}}))
		assert.Equal(t, "\ufeffemail,name\n'-a@example.org,"+cell+"\n", file.String())
		assert.Equal(t, []class.Person{{Email: "-a@example.org", Name: name}}, read(t, file.String()).People)
	}
}
