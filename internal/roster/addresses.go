package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// listEntry finds an address, with the brackets that mail programs put round it.
	listEntry = regexp.MustCompile(`[<(\[] *([^\s<>()\[\],;"]*@[^<>()\[\],;"]*)[>)\]]|(?:mailto:)?([^\s<>()\[\],;:"|]*@[^\s<>()\[\],;"|]*)`)
	// listLead is a mail header's label, a bullet or a number.
	listLead = regexp.MustCompile(`^((?i:to|cc|bcc|an):|[-*•] |\d+[.)] )`)
	// addressAsName is how mail programs show someone whose name they do not know.
	addressAsName = regexp.MustCompile(`"[^"<>,;]*@[^"<>,;]*" *<|[^\s"<>,;]+@[^\s"<>,;]+ +<`)
	bracketed     = regexp.MustCompile(`<[^<>]*@[^<>]*>`)
)

// isAddressList tells a pasted list from the table that its sample was split into.
func (t *table) isAddressList(sample string) bool {
	if header := t.findHeader(); header >= 0 && len(t.rows[header].cells) > 1 {
		return false
	}
	return bracketed.MatchString(sample) ||
		!slices.ContainsFunc(t.rows, func(r row) bool { return r.count(isEmail) == 1 && r.count(isFilled) > 1 && r.count(hasAt) == 1 })
}

func readAddressList(text string) (Roster, error) {
	if strings.Count(text, "@") > maxRows {
		return Roster{}, errTooMany
	}
	var b builder
	number, filled := 0, 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.Trim(tidy(line), ",;| "); line == "" {
			continue
		}
		if filled++; filled > maxRows {
			return Roster{}, errTooManyRows
		}
		if err := b.addLine(number, line); err != nil {
			return Roster{}, err
		}
	}
	return b.finish()
}

func (b *builder) addLine(number int, line string) error {
	if !hasAt(line) {
		if headingOf(line) == unknown {
			b.note(number, "skipped %s, which has no e-mail address", excerpt(line))
		}
		return nil
	}
	line = addressAsName.ReplaceAllString(listLead.ReplaceAllString(line, ""), "<")
	entries, end := listEntry.FindAllStringSubmatchIndex(line, -1), 0
	for _, entry := range entries {
		before := line[end:entry[0]]
		inBrackets := entry[2] >= 0
		address := ""
		if inBrackets {
			address = line[entry[2]:entry[3]]
		} else {
			address = line[entry[4]:entry[5]]
		}
		end = entry[1]
		if len(entries) == 1 && displayName(before) == "" {
			before, end = strings.Trim(line[end:], " ()"), len(line)
		}
		if stray, name, found := strings.Cut(strings.TrimLeft(before, ",; "), ";"); found && inBrackets && !strings.Contains(stray, `"`) {
			b.note(number, "skipped %s, which has no e-mail address", excerpt(stray))
			before = name
		}
		name := displayName(before)
		if name != "" && !inBrackets && len(entries) > 1 {
			return fmt.Errorf(`row %d has several addresses, and it is not clear whose name %s is; write Name <address>, or add a header with one column "Email"`, number, excerpt(name))
		}
		if err := b.add(number, address, name); err != nil {
			return err
		}
	}
	if rest := displayName(line[end:]); rest != "" {
		b.note(number, "skipped %s, which has no e-mail address", excerpt(rest))
	}
	return nil
}

// displayName takes the name out of what stands beside an address.
func displayName(text string) string {
	text = strings.Trim(text, ",;:|-– ")
	if len(text) > 1 && text[0] == '\'' && text[len(text)-1] == '\'' {
		text = text[1 : len(text)-1]
	}
	return uninvert(strings.NewReplacer(`\"`, `"`, `"`, "", "“", "", "”", "").Replace(text))
}

// splitMailbox takes apart a cell that reads Name <address>. Any other is all address.
func splitMailbox(cell string) (address, name string) {
	if open := strings.LastIndexByte(cell, '<'); open > 0 && strings.HasSuffix(cell, ">") && strings.Count(cell, "@") == 1 {
		return cell[open:], displayName(cell[:open])
	}
	return cell, ""
}
