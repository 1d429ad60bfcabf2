package console

import (
	"errors"
	"net/http"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

var errLinksPending = &refusal{http.StatusConflict, "The new links are not ready yet", "The old ones no longer work, and the cluster is still making new ones. Try again in a moment. If this lasts, tell your administrator that the operator may be down."}

type replaceLinksView struct {
	Revision string
	// AtRisk counts the students whose files last only while their playground runs.
	AtRisk int
}

func (c *Console) confirmReplaceLinks(call *call) error {
	members, err := class.Members(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	view := replaceLinksView{Revision: class.LinksRevision(call.classroom)}
	for _, member := range members {
		if member.FilesAtRisk() {
			view.AtRisk++
		}
	}
	return call.render(http.StatusOK, "replace-links", "Replace every student's link?", view)
}

// replaceLinks ends the links that the form was shown for. If those have ended already, it leaves the newer ones alone.
func (c *Console) replaceLinks(call *call) error {
	written, err := class.ReplaceAllLinks(call.ctx, c.store.live, call.classroom, call.postedOr("revision", class.LinksRevision(call.classroom)))
	if errors.Is(err, class.ErrLinksReplaced) {
		return call.redirect(classPath(call.classroom) + "/links?done=already-replaced-all")
	} else if err != nil {
		return err
	}
	call.note(history.LinksReplaced, "")
	c.store.awaitCache(call.ctx, written, &v1alpha1.QiskitClassroom{})
	return call.redirect(classPath(call.classroom) + "/links?done=replaced-all")
}
