package roster

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// ErrOnlyLogins is wrapped by the error for a roster that Options.EmailDomain would make readable.
var ErrOnlyLogins = errors.New(`add a column "Email", or give the e-mail domain that turns logins into addresses`)

// testLogin is the digest that Canvas gives the test student of a course for a login.
var testLogin = regexp.MustCompile(`^[0-9a-f]{16,}$`)

// parseDomain takes a domain with or without its @.
func parseDomain(text string) (string, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", nil
	}
	email, valid := class.ParseEmail("login@" + strings.TrimPrefix(text, "@"))
	if !valid {
		return "", fmt.Errorf("%s is not an e-mail domain; give what follows the @ in the students' addresses, such as example.edu", excerpt(text))
	}
	return strings.TrimPrefix(email, "login@"), nil
}

// isLogin tells a login from an address, a remark, and what only stands in for one.
func isLogin(cell string) bool {
	return strings.ContainsFunc(cell, isAlphanumeric) && !strings.ContainsAny(cell, "@ ") && !strings.EqualFold(cell, "n/a") &&
		(!testLogin.MatchString(cell) || !strings.ContainsAny(cell, "abcdef"))
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isLoginList reports whether a table is one column of logins, perhaps with addresses among them.
func (t *table) isLoginList() bool {
	if len(t.rows) == 0 || t.cells > len(t.rows) {
		return false
	}
	body := t.rows
	switch headingOf(body[0].cell(0)) {
	case login, emailAddress:
		body = body[1:]
	case unknown:
	default:
		return false
	}
	return !slices.ContainsFunc(body, func(r row) bool { return strings.ContainsAny(r.cell(0), " <") }) &&
		slices.ContainsFunc(body, func(r row) bool { return isLogin(r.cell(0)) })
}

// unmarkLogins takes off the # that Brightspace puts before each.
func unmarkLogins(header row, body []row) {
	for _, column := range header.columns(login) {
		for _, row := range body {
			if cell, marked := strings.CutPrefix(row.cell(column), "#"); marked {
				row.cells[column] = cell
			}
		}
	}
}

// findLoginColumns goes by heading, since a login looks like any other word. A column "Email" serves if no other does.
func findLoginColumns(header row, body []row, email int) []int {
	lacksLogins := func(column int) bool {
		return !slices.ContainsFunc(body, func(r row) bool { return isLogin(r.cell(column)) })
	}
	columns := slices.DeleteFunc(header.columns(login), lacksLogins)
	if len(columns) == 0 && (email == none || header.count(isFilled) == 1) {
		return slices.DeleteFunc(header.columns(emailAddress), lacksLogins)
	}
	return columns
}

// findAddresses returns the column of the students' addresses, after filling its gaps from their logins.
func (b *builder) findAddresses(header row, body []row, domain string) (int, error) {
	unmarkLogins(header, body)
	email, err := findEmailColumn(header, body)
	if err != nil && !errors.Is(err, errNoAddresses) {
		return none, err
	}
	logins := findLoginColumns(header, body, email)
	if len(logins) == 0 {
		if err != nil && domain != "" {
			err = fmt.Errorf(`%w, or head the column of logins "Login"`, err)
		}
		return email, err
	}
	if email == none || !holdsOwnAddresses(header, body, email, logins[0]) {
		if domain == "" {
			return none, fmt.Errorf("the roster has no e-mail addresses for its students, only logins in %s; %w", header.describe(logins[0]), ErrOnlyLogins)
		}
		email = logins[0]
	}
	return email, b.completeLogins(header, body, email, logins, domain)
}

// holdsOwnAddresses is false for a column with a tutor's address in every row, or with one in a footer.
func holdsOwnAddresses(header row, body []row, email, logins int) bool {
	if kind := headingOf(header.cell(email)); kind == emailAddress || kind == login {
		return true
	}
	count, distinct := 0, map[string]bool{}
	for _, row := range body {
		if hasAt(row.cell(email)) && row.cell(logins) != "" {
			count++
			distinct[row.cell(email)] = true
		}
	}
	return 2*len(distinct) > count
}

// completeLogins gives each row that has no address the one that its login makes. Without a domain it only counts them.
func (b *builder) completeLogins(header row, body []row, email int, logins []int, domain string) error {
	count := 0
	for i := range body {
		row := &body[i]
		name := row.cell(logins[0])
		if hasAt(row.cell(email)) || name == header.cell(logins[0]) && header.number > 0 || !isLogin(name) && !isEmail(name) {
			continue
		}
		if isLogin(name) {
			count++
			name += "@" + domain
		}
		if domain == "" {
			continue
		}
		for _, other := range logins[1:] {
			if cell := row.cell(other); cell != "" && !strings.EqualFold(cell, row.cell(logins[0])) {
				return fmt.Errorf(`row %d: %s both hold logins; rename or delete the one that does not make the addresses`, row.number, header.describe(logins[0], other))
			}
		}
		row.set(email, name)
	}
	b.noteLogins(count, header.describe(logins[0]), domain)
	return nil
}

func (b *builder) noteLogins(count int, column, domain string) {
	switch {
	case count == 0:
	case domain == "":
		b.addNote(Note{Text: fmt.Sprintf("%s has a login for %s with no e-mail address; %s", column, rowCount(count), ErrOnlyLogins), Remedy: ErrOnlyLogins})
	default:
		b.note(0, "added @%s to the login in %s, for %s with no e-mail address", domain, column, rowCount(count))
	}
}

func rowCount(count int) string {
	if count == 1 {
		return "1 row"
	}
	return fmt.Sprintf("%d rows", count)
}
