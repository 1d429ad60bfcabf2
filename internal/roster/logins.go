package roster

import (
	"errors"
	"fmt"
	"strings"
)

// ErrOnlyLogins is wrapped by the error for a roster that Options.EmailDomain would make readable.
var ErrOnlyLogins = errors.New(`add a column "Email", or give the e-mail domain that turns the logins into addresses`)

// parseDomain takes a domain with or without its @.
func parseDomain(text string) (string, error) {
	domain := strings.TrimPrefix(strings.TrimSpace(text), "@")
	if domain != "" && !isEmail("login@"+domain) {
		return "", fmt.Errorf("%s is not an e-mail domain; give what follows the @ in the students' addresses, such as example.edu", excerpt(text))
	}
	return domain, nil
}

// completeLogins adds the domain to the logins of a table that has no addresses.
func completeLogins(header row, body []row, domain string) error {
	column := header.column(login)
	if column == none {
		return nil
	}
	for _, row := range body {
		if row.count(hasAt) > 0 {
			return nil
		}
	}
	if domain == "" {
		return fmt.Errorf("the roster has no e-mail addresses, only logins in column %s (%s); %w", columnName(column), excerpt(header.cell(column)), ErrOnlyLogins)
	}
	for _, row := range body {
		if row.cell(column) != "" {
			row.cells[column] += "@" + domain
		}
	}
	return nil
}
