package console

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// describeHome tells staff one of a person's homes from another. The time comes first, since a phone cuts off the end.
func describeHome(home class.Home) string {
	return "Files begun " + home.Created.UTC().Format(timeLayout) + " by " + cmp.Or(home.Name, home.Email)
}

func (c *Console) showHomes(call *call) error {
	homes, err := call.member.OtherHomes(call.ctx, c.store)
	if err != nil {
		return err
	}
	return call.render(http.StatusOK, "homes", "Choose a home", homes)
}

// chooseHome takes the id of a kept home, or an empty one for a new home.
func (c *Console) chooseHome(call *call) error {
	if !call.r.PostForm.Has("home") {
		return errBadForm
	}
	homes, err := call.member.OtherHomes(call.ctx, c.store)
	if err != nil {
		return err
	}
	chosen := call.r.PostFormValue("home")
	kept := slices.IndexFunc(homes, func(home class.Home) bool { return home.ID == chosen })
	newID := chosen
	err = c.editClass(call, func(classroom *v1alpha1.QiskitClassroom) (err error) {
		switch {
		case chosen == "":
			newID, err = class.UseNewHome(classroom, call.member.ID)
			return err
		case kept < 0:
			return class.ErrNoSuchHome
		default:
			return class.UseHome(classroom, call.member.ID, homes[kept])
		}
	})
	if err != nil {
		return err
	}
	return call.redirect(studentPath(call.classroom, newID) + "?done=home-chosen")
}
