package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"path"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	bucket "github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	// uploadTime lets the largest upload come over a slow line.
	uploadTime = 30 * time.Minute
	// pickWait ends before OpenShift's router would give up on the answer.
	pickWait = 20 * time.Second
)

var (
	errUploadTooLarge = &refusal{http.StatusRequestEntityTooLarge, "That is too large", fmt.Sprintf("An upload can have %d MB. Leave out large data, or return feedback in several parts.", parcel.Max.Bytes/1_000_000)}
	errTooManyParts   = &refusal{http.StatusRequestEntityTooLarge, "Those are too many files", "Put them in one zip, and upload that."}
	errNothingGiven   = &refusal{http.StatusUnprocessableEntity, "Nothing was given", "Choose files to upload, or name a folder of your playground."}
	errBothGiven      = &refusal{http.StatusUnprocessableEntity, "Two things were given", "Either choose files to upload or name a folder of your playground, not both."}
	errNoOwnHome      = &refusal{http.StatusConflict, "You have no playground yet", "Press My playground on the class's page, and wait until it opens."}
	errStillPicking   = &refusal{http.StatusAccepted, "The copy has not ended", "The folder has not been copied from your playground yet, so nothing was changed. Press the button again to go on waiting."}
)

// filesForm is a page on which staff give files.
type filesForm struct {
	Title, Button string
	// Kind is handout, correction or feedback.
	Kind   string
	limits parcel.Limits
}

var (
	handOutForm    = filesForm{"Hand out an assignment", "Hand out", "handout", parcel.Max}
	correctionForm = filesForm{"Correct the material", "Hand out the correction", "correction", parcel.Max}
	feedbackForm   = filesForm{"Return feedback", "Return", "feedback", coursework.FeedbackLimits}
)

// filesView is a filesForm with what was typed into it.
type filesView struct {
	filesForm
	Typed                      func(field string) string
	Key                        string
	Mistake                    *refusal
	HasOwnPlayground, HadFiles bool
}

// MaxBytes lets the page's script refuse an upload before it is sent.
func (filesView) MaxBytes() int64 { return parcel.Max.Bytes }

// uploader is staff, on a route whose body may be large.
func (c *Console) uploader(call *call) error {
	call.bringsFiles = true
	return c.staff(call)
}

func (c *Console) showFilesForm(form filesForm) func(*call) error {
	return func(call *call) error {
		if _, err := c.openShelf(call); err != nil {
			return err
		}
		return renderFilesForm(call, http.StatusOK, filesView{filesForm: form})
	}
}

func renderFilesForm(call *call, status int, view filesView) error {
	view.Typed, view.HasOwnPlayground = call.r.PostForm.Get, class.StaffPlaygroundID(call.classroom, call.identity.email) != ""
	return call.render(status, "files", view.Title, view)
}

// takeFiles shows the form again, as it was typed, with whatever refuses it.
func (c *Console) takeFiles(form filesForm, use func(*call, coursework.Shelf, coursework.Given) error) func(*call) error {
	return func(call *call) error {
		err := c.explainShelf(call, c.spool(func() error {
			if err := call.readUpload(); err != nil {
				return err
			}
			defer func() { _ = call.r.MultipartForm.RemoveAll() }() // The pod's temporary files go with it in any case.
			shelf, err := c.openShelf(call)
			if err == nil {
				err = shelf.Bucket.Check(call.ctx)
			}
			if err != nil {
				return err
			}
			return c.withGiven(call, shelf, form.limits, func(given coursework.Given) error { return use(call, shelf, given) })
		}))
		refused := asRefusal(err)
		if refused == nil {
			return err
		}
		view := filesView{filesForm: form, Mistake: refused, HadFiles: call.r.MultipartForm != nil && len(call.r.MultipartForm.File) > 0}
		if refused == errStillPicking {
			view.Key = call.r.PostFormValue("key") // So the next press waits for the same copy.
		}
		return renderFilesForm(call, refused.status, view)
	}
}

// readUpload keeps the files on disk, and moves the server's deadlines, which are meant for pages.
func (c *call) readUpload() error {
	if c.r.ContentLength > parcel.MaxZipBytes {
		return errUploadTooLarge
	}
	deadlines := http.NewResponseController(c.w)
	_ = errors.Join(deadlines.SetReadDeadline(time.Now().Add(uploadTime)), deadlines.SetWriteDeadline(time.Now().Add(2*uploadTime))) // A connection that has failed fails the read too.
	c.r.Body = http.MaxBytesReader(c.w, c.r.Body, parcel.MaxZipBytes)
	err := c.r.ParseMultipartForm(0)
	switch _, isTooLarge := errors.AsType[*http.MaxBytesError](err); {
	case isTooLarge:
		return errUploadTooLarge
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return errTooManyParts
	case err != nil:
		return errBadForm
	default:
		return nil
	}
}

// withGiven calls use while the files can be read.
func (c *Console) withGiven(call *call, shelf coursework.Shelf, limits parcel.Limits, use func(coursework.Given) error) error {
	var files []parcel.File
	uploads, picked, name := call.r.MultipartForm.File["files"], class.Tidy(call.r.PostFormValue("path")) != "", ""
	for _, upload := range uploads {
		files = append(files, parcel.File{Path: upload.Filename, Size: upload.Size, Open: func() (io.ReadCloser, error) { return upload.Open() }})
	}
	switch {
	case len(uploads) == 0 && !picked:
		return errNothingGiven
	case len(uploads) > 0 && picked:
		return errBothGiven
	case picked:
		fetched, source, err := c.pick(call, shelf)
		if err != nil {
			return err
		}
		defer fetched.Close()
		files, name = fetched.Files, path.Base(source)
	}
	return coursework.WithGiven(name, files, limits, shelf.TempDir, use)
}

// pick has a Job copy a folder of the visitor's own playground to the store, since the console cannot reach a home. It also returns that folder's path.
func (c *Console) pick(call *call, shelf coursework.Shelf) (*parcel.Fetched, string, error) {
	source, err := coursework.TidyPath(call.r.PostFormValue("path"))
	if err != nil {
		return nil, "", err
	}
	own, name, err := c.askForOwn(call, class.Request{Purpose: class.PurposePick, Send: v1alpha1.SendAction{Path: source}})
	if err != nil {
		return nil, "", err
	}
	transfer := &v1alpha1.QiskitTransfer{}
	err = wait.PollUntilContextTimeout(call.ctx, 250*time.Millisecond, pickWait, true, func(context.Context) (bool, error) {
		err := c.store.live.Get(call.ctx, client.ObjectKey{Namespace: own.Playground.Namespace, Name: name}, transfer)
		return transfer.IsFinished(), err
	})
	sent := transfer.Status.Parcel
	switch {
	case wait.Interrupted(err):
		return nil, "", errStillPicking
	case err != nil:
		return nil, "", err
	case sent == nil:
		return nil, "", &failure.Error{Reason: transfer.Status.Reason, Message: transfer.Status.Message}
	case sent.LeftOut != "":
		return nil, "", failure.New(v1alpha1.ReasonFilesUnfit, "The copy would be incomplete, so it was not used. %s Put the files themselves in their place.", sent.LeftOut)
	}
	fetched, err := shelf.Bucket.FetchParcel(call.ctx, bucket.SentPlace(own.Ref(), sent.ID), sent.Digest, shelf.TempDir)
	return fetched, source, err
}

// askForOwn asks for a transfer of the playground of the member of staff who is signed in.
func (c *Console) askForOwn(call *call, request class.Request) (own *class.Member, name string, err error) {
	if own, err = c.ownPlayground(call); own == nil || own.Playground == nil {
		return nil, "", cmp.Or(err, error(errNoOwnHome))
	}
	name, err = c.askFor(call, *own, request)
	return own, name, err
}
