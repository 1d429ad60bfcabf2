package console

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

// upload is a roster as staff gave it. A page that offers to read it again carries all of it, so that no replica has to remember it.
type upload struct {
	roster.Options
	Pasted, FileName string
	file             []byte
}

// postedUpload prefers a file that was just chosen, and then pasted text, to a file that the form carried.
func (c *call) postedUpload() (upload, error) {
	u := upload{Pasted: c.r.PostFormValue("pasted"), Options: c.postedOptions()}
	file, header, err := c.r.FormFile("file")
	switch {
	case err == nil:
		defer file.Close()
		u.FileName = header.Filename
		u.file, err = io.ReadAll(file)
	case u.hasText():
		u.Encoding, err = "", nil // The browser has decoded it already.
	default:
		u.FileName = c.r.PostFormValue("keptName")
		u.file, err = base64.RawURLEncoding.DecodeString(c.r.PostFormValue("kept"))
	}
	if err != nil {
		return upload{}, errBadForm
	}
	return u, nil
}

func (c *call) postedOptions() roster.Options {
	return roster.Options{EmailDomain: c.r.PostFormValue("domain"), Encoding: c.r.PostFormValue("encoding")}
}

// OptionsFingerprint lets a preview's form say with which options its people were read.
func (u upload) OptionsFingerprint() string { return digest(u.Options) }

// hasNewOptions reports whether staff changed an option on a preview, and have not seen the outcome.
func (c *call) hasNewOptions() bool {
	return c.r.PostForm.Has("options") && c.r.PostFormValue("options") != digest(c.postedOptions())
}

func (u upload) hasText() bool { return strings.TrimSpace(u.Pasted) != "" }

func (u upload) read() (roster.Roster, error) {
	switch hasFile := u.FileName != ""; {
	case hasFile && u.hasText():
		return roster.Roster{}, errors.New("choose a file or paste a list, not both")
	case hasFile:
		return roster.Read(bytes.NewReader(u.file), u.Options)
	case u.hasText():
		return roster.Read(strings.NewReader(u.Pasted), u.Options)
	default:
		return roster.Roster{}, errors.New("choose a file, or paste a list of e-mail addresses")
	}
}

// KeptFile is the file as a hidden field holds it. It is empty for one that could never be read.
func (u upload) KeptFile() string {
	if len(u.file) > roster.MaxSize {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString(u.file)
}

// Encodings is the menu, which always has the encoding in use.
func (u upload) Encodings() []roster.Encoding {
	if u.Encoding == "" || slices.ContainsFunc(roster.Encodings, func(e roster.Encoding) bool { return e.Name == u.Encoding }) {
		return roster.Encodings
	}
	return slices.Concat([]roster.Encoding{{Name: u.Encoding}}, roster.Encodings)
}

// uploadForm is an upload with the options to offer for reading it again.
type uploadForm struct {
	upload
	Mistake                    string
	NeedsDomain, NeedsEncoding bool
}

func showRosterForm(call *call) error {
	return call.render(http.StatusOK, "roster", "Upload a roster", uploadForm{})
}

// readRoster reads one at a time, since the worst workbook within the limits takes over a third of the pod's memory.
func (c *Console) readRoster(given upload) (roster.Roster, error) {
	c.reading.Lock()
	defer c.reading.Unlock()
	return given.read()
}

func (c *Console) previewRoster(call *call) error { return c.previewUpload(call, "") }

func (c *Console) previewUpload(call *call, mistake string) error {
	given, err := call.postedUpload()
	if err != nil {
		return err
	}
	read, err := c.readRoster(given)
	if err != nil {
		return call.refuseUpload(given, err)
	}
	whole := importForm{Import: class.Import{People: read.People, EncodingGuessed: read.GuessedEncoding != ""}, Whole: true}
	err = c.preview(call, previewView{importForm: whole, Notes: read.Notes, Upload: offerToReread(given, read), Mistake: mistake})
	if _, tooLarge := errors.AsType[*class.LimitError](err); tooLarge {
		return call.refuseUpload(given, err)
	}
	return err
}

func (c *call) refuseUpload(given upload, why error) error {
	return c.render(http.StatusUnprocessableEntity, "roster", "Upload a roster", uploadForm{
		upload: given, Mistake: sentence(why),
		NeedsDomain:   errors.Is(why, roster.ErrOnlyLogins),
		NeedsEncoding: errors.Is(why, roster.ErrEncoding) || given.Encoding != "",
	})
}

// offerToReread returns nil if no option would change how the roster was read.
func offerToReread(given upload, read roster.Roster) *uploadForm {
	isRemedy := func(remedy error) bool {
		return slices.ContainsFunc(read.Notes, func(note roster.Note) bool { return errors.Is(note.Remedy, remedy) })
	}
	given.Encoding = cmp.Or(given.Encoding, read.GuessedEncoding)
	form := &uploadForm{upload: given, NeedsDomain: isRemedy(roster.ErrOnlyLogins)}
	form.NeedsEncoding = given.Encoding != "" || given.FileName != "" && isRemedy(roster.ErrEncoding)
	if !form.NeedsDomain && !form.NeedsEncoding {
		return nil
	}
	return form
}
