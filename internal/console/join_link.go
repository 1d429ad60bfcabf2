package console

import (
	"fmt"
	"net/http"
	"strings"

	"rsc.io/qr"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// quietZone is the margin, in modules, that scanners need around a QR code.
const quietZone = 4

// joinLinkView is the page that staff put on the projector.
type joinLinkView struct {
	joinState
	Address string
	// Modules is the SVG path of the code's dark squares, in a box of Size.
	Modules string
	Size    int
}

func (c *Console) showJoinLink(call *call) error {
	if call.classroom.Spec.Join == nil {
		return call.redirect(classPath(call.classroom) + "/people")
	}
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	view := joinLinkView{joinState: joinStateOf(call.classroom), Address: key.JoinURL(c.options.URL)}
	code, err := qr.Encode(view.Address, qr.M)
	if err != nil {
		return err
	}
	var path strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	view.Modules, view.Size = path.String(), code.Size+2*quietZone
	return call.render(http.StatusOK, "join-link", "Join "+call.classroom.Name, view)
}
