package plugin

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"k8s.io/apimachinery/pkg/util/duration"
)

// plain keeps a user's text from steering the terminal, or reordering what is around it.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func mailbox(name, email string) string {
	if name == "" {
		return plain(email)
	}
	return plain(fmt.Sprintf("%s <%s>", name, email))
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

func ago(then time.Time) string { return duration.HumanDuration(max(0, time.Since(then))) }

func localTime(then time.Time) string { return then.Local().Format("2006-01-02 15:04 MST") }

func byteSize(bytes int64) string {
	size, unit := float64(bytes)/1024, "KiB"
	for _, larger := range []string{"MiB", "GiB", "TiB"} {
		if size >= 1024 {
			size, unit = size/1024, larger
		}
	}
	return fmt.Sprintf("%.1f %s", size, unit)
}

func filesAndBytes(files, bytes int64) string {
	return fmt.Sprintf("%s (%s)", counted(int(files), "file"), byteSize(bytes))
}

func yesOrNothing(holds bool) string {
	if holds {
		return "yes"
	}
	return ""
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./=+,:@-]+$`)

// shellWord quotes a word of a suggested command, if a shell would change it.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
