package roster

import (
	"cmp"
	"strings"
)

// heading is what a column's title says that it holds.
type heading int

const (
	unknown heading = iota
	emailAddress
	fullName
	givenName
	familyName
	// bareName is the whole name, or the half that no other column holds: German has Name and Vorname.
	bareName
	// otherName is a name that is left out, with a note.
	otherName
	login
)

var headings = indexHeadings(map[heading]string{
	emailAddress: `email, mail, emails, email address, email addresses, mail address, email id, student email, student email address,
		primary email, university email, school email, campus email, institutional email, e-mail-adresse, mailadresse, emailadres,
		courriel, adresse de courriel, adresse courriel, adresse e-mail, adresse mail, adresse électronique, mél, correo,
		correo electrónico, dirección de correo, dirección de correo electrónico, indirizzo email, posta elettronica,
		endereço de email, e-post, e-postadress, e-postadresse, sähköposti, sähköpostiosoite, adresemail, e-mailová adresa,
		e-mail cím, e-posta, e-posta adresi, почта, электронная почта, адрес электронной почты, эл. почта, електронна пошта,
		メール, メールアドレス, 邮箱, 电子邮件, 电子邮箱, 電子郵件, 이메일, 이메일 주소, דוא"ל, البريد الإلكتروني`,
	fullName: `full name, student, student name, students, display name, sortable name, participant, participant name, attendee,
		learner, vollständiger name, teilnehmer, teilnehmer/in, studierende, nom complet, étudiant, nombre completo, estudiante, alumno,
		nombre y apellidos, nome completo, aluno, studente, volledige naam, imię i nazwisko, ad soyad, adı soyadı, фио, студент,
		ονοματεπώνυμο, 氏名, 姓名, 성명, שם מלא`,
	givenName: `first name, first, given name, given names, forename, forenames, student first name, vorname, vornamen, prénom,
		prénoms, primeiro nome, nombres, voornaam, förnamn, fornavn, etunimi, imię, křestní jméno, keresztnév, prenume, ad, adı, имя, ім'я,
		名, 名前, שם פרטי, الاسم الأول`,
	familyName: `last name, last, family name, surname, student last name, nachname, familienname, nom de famille, apellido,
		apellidos, cognome, sobrenome, apelido, achternaam, efternamn, efternavn, etternavn, sukunimi, nazwisko, příjmení, priezvisko,
		vezetéknév, prezime, priimek, soyad, soyadı, фамилия, прізвище, επώνυμο, 姓, 姓氏, 苗字, 氏, 성, שם משפחה, اسم العائلة`,
	otherName: `middle name, middle names, middle, preferred name, preferred first name, nickname, second surname, zweiter vorname,
		segundo nombre, segundo apellido, tussenvoegsel, отчество, по батькові`,
	login: `login, login id, login name, sis login id, username, netid, uid, account name, benutzername, anmeldename, benutzerkennung,
		kennung, identifiant, nom d'utilisateur, usuario, nombre de usuario, nome utente, nome de usuário, gebruikersnaam, användarnamn,
		brukernavn, brugernavn, käyttäjätunnus, nazwa użytkownika, uživatelské jméno, kullanıcı adı, логин, имя пользователя,
		ユーザー名, ユーザ名, ログインID, 用户名, 아이디`,
	bareName: `name, names, nom, nombre, nome, naam, namn, navn, nimi, jméno, meno, név, ime, nume, όνομα, 名字, 이름, שם, الاسم`,
})

// studentWords may stand before a heading, as in "Attendee email". A buyer's or a tutor's columns stay unknown.
var studentWords = []string{"attendee", "student", "participant", "learner", "registrant", "member", "user"}

func indexHeadings(titles map[heading]string) map[string]heading {
	index := map[string]heading{}
	for kind, list := range titles {
		for title := range strings.SplitSeq(list, ",") {
			index[letters(title)] = kind
		}
	}
	return index
}

// headingOf disregards case, accents, punctuation, and a remark in brackets.
func headingOf(title string) heading {
	if len(title) > 100 || hasAt(title) {
		return unknown
	}
	withoutRemark, _, _ := strings.Cut(title, "(")
	return cmp.Or(lookUpHeading(letters(title)), lookUpHeading(letters(withoutRemark)))
}

func lookUpHeading(key string) heading {
	kind := headings[key]
	for _, word := range studentWords {
		if rest, found := strings.CutPrefix(key, word); found {
			// The s is that of "Student's name".
			kind = cmp.Or(kind, headings[rest], headings[strings.TrimPrefix(rest, "s")])
		}
	}
	return kind
}
