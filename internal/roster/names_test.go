package roster

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestANameKeepsTheOrderOfItsScript(t *testing.T) {
	for file, want := range map[string]string{
		"姓,名,メール\n山田,太郎,a@example.org":                      "山田 太郎",
		"名,姓,メール\n太郎,山田,a@example.org":                      "山田 太郎",
		"姓,名前,メール\n山田,太郎,a@example.org":                     "山田 太郎",
		"名字,名前,メール\n山田,太郎,a@example.org":                    "山田 太郎",
		"名前,メール\n山田 太郎,a@example.org":                       "山田 太郎",
		"First name,Last name,Email\n太郎,山田,a@example.org":   "山田 太郎",
		"Student,Email\n\"山田, 太郎\",a@example.org":           "山田 太郎",
		"山田,太郎,a@example.org":                               "山田 太郎",
		"姓氏,名字,邮箱\n王,芳,a@example.org":                       "王 芳",
		"성,이름,이메일\n박,서연,a@example.org":                      "박 서연",
		"姓,名,メール\nOkafor,Ada,a@example.org":                 "Ada Okafor",
		"First name,Last name,Email\nTaro,山田,a@example.org": "Taro 山田",
	} {
		assert.Equal(t, want, read(t, file).People[0].Name, file)
	}
}

func TestAColumnThatIsPassedOverIsNamedWithTheOneTaken(t *testing.T) {
	for file, want := range map[string]string{
		"Full name,Display name,Email\nAda Okafor,Dee,a@example.org":          `row 2: took the name from column A ("Full name"), and left out "Dee" in column B ("Display name")`,
		"Name,Name,Email\nOkafor,Ada,a@example.org":                           `from column A ("Name"), and left out "Ada" in column B ("Name")`,
		"First,Middle name,Last,Email\nAda,Ngozi,Okafor,a@example.org":        `from columns A and C ("First" and "Last"), and left out "Ngozi" in column B ("Middle name")`,
		"First name,Birth name,Email\nAda,Okafor,a@example.org":               `left out "Okafor" in column B ("Birth name")`,
		"Name,Called,Email\nOkafor,Ada,ada@example.org":                       `left out "Ada" in column B ("Called")`,
		"Jina,Ukoo,Email\nAda,Okafor,okafor@example.org":                      `from column B ("Ukoo"), and left out "Ada" in column A ("Jina")`,
		"a@example.org,Ada,1\nb@example.org,,2\nc@example.org,,3":             `row 1: left out "Ada" in column B`,
		"Name,Email\nAda,Dee <a@example.org>":                                 `row 2: took the name "Ada", not "Dee" in column B ("Email")`,
		"Name,Attendee email,Buyer email\nAda,a@example.org,b@example.org":    `took the addresses from column B ("Attendee email"), not from column C ("Buyer email")`,
		"Who,Email\nAda,x@example.org":                                        "the students have no names",
		xlsx(t, sheet{name: "Late", rows: [][]any{{"Bo", "Berg"}}}, students): `skipped the sheet "Late"`,
	} {
		assert.Contains(t, notesOf(read(t, file)), want)
	}
}

func TestAColumnThatAddsNothingGetsNoNote(t *testing.T) {
	file := "Sortable name,First name,Last name,Login,Email,Group\n\"Okafor, Ada\",Ada,Okafor,okafor,okafor@example.org,Red"
	assert.Empty(t, read(t, file).Notes)
}
