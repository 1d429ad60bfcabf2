package console

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// classLink is a class, as someone's start page lists it.
type classLink struct {
	Name, Namespace, Path string
	Teaches               bool
	Students              int
}

// showStart lists the visitor's classes, or goes straight to their only one.
func (c *Console) showStart(call *call) error {
	err := c.identify(call)
	if _, signedOut := errors.AsType[*refusal](err); signedOut {
		providerName := ""
		if c.provider != nil {
			providerName = c.options.OIDC.Name
		}
		return call.render(http.StatusOK, "sign-in", "Sign in", providerName)
	} else if err != nil {
		return err
	}
	classes, err := c.store.classes(call.ctx)
	if err != nil {
		return err
	}
	var classLinks []classLink
	for i := range classes {
		classLinks = append(classLinks, call.visitor.classLinks(&classes[i])...)
	}
	if len(classLinks) == 1 {
		return call.redirect(classLinks[0].Path)
	}
	slices.SortFunc(classLinks, func(a, b classLink) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Path, b.Path)) })
	return call.render(http.StatusOK, "classes", "Your classes", classLinks)
}

func (v visitor) classLinks(classroom *v1alpha1.QiskitClassroom) (classLinks []classLink) {
	if v.teaches(classroom) {
		classLinks = append(classLinks, classLink{Name: classroom.Name, Namespace: classroom.Namespace, Path: classPath(classroom), Teaches: true, Students: len(classroom.Spec.Students)})
	}
	for _, student := range classroom.Spec.Students {
		if v.is(classroom, student) {
			classLinks = append(classLinks, classLink{Name: classroom.Name, Namespace: classroom.Namespace, Path: labPath(classroom, student.ID)})
		}
	}
	return classLinks
}

// showLink only asks. Mail scanners fetch links, and any page can send a browser
// to its author's link, so signing in takes a press of the button.
func (c *Console) showLink(call *call) error {
	owner, err := c.admitLink(call)
	if err != nil {
		return err
	}
	if call.member == nil {
		return call.render(http.StatusOK, "staff-link", call.classroom.Name, owner.email)
	}
	return call.render(http.StatusOK, "lab", call.classroom.Name, call.labView(call.r.URL.Path))
}

func (c *Console) followLink(call *call) error {
	if _, err := c.admitLink(call); err != nil {
		return err
	}
	if err := c.session.set(call.w, session{Link: call.r.PathValue("token")}); err != nil {
		return err
	}
	if call.member == nil {
		return call.redirect(classPath(call.classroom))
	}
	return c.wakeLab(call)
}

// admitLink fills in the class and the student of the link in the path.
func (c *Console) admitLink(call *call) (owner visitor, err error) {
	if owner, call.classroom, err = c.checkLink(call.ctx, call.r.PathValue("token")); err != nil || owner.onlyStudent == "" {
		return owner, err
	}
	return owner, c.admitMember(call, owner.onlyStudent)
}

func (c *Console) signOut(call *call) error {
	c.session.clear(call.w)
	return call.redirect("/")
}
