package console

import (
	"cmp"
	"net/http"
	"slices"
)

// classLink is a class, as someone's start page lists it.
type classLink struct {
	Name, Namespace, Path string
	// Role is empty for a student.
	Role     string
	Students int
	// Owner is the address of the student whose playground it leads to.
	Owner string
}

// showStart lists the visitor's classes, or goes straight to their only one.
func (c *Console) showStart(call *call) error {
	if call.visitor == nil {
		return c.showSignIn(call, http.StatusOK, signInView{Farewell: farewells[call.r.URL.Query().Get("done")]})
	}
	classLinks, err := c.classLinks(call)
	if err != nil {
		return err
	}
	if len(classLinks) == 1 {
		return call.redirect(classLinks[0].Path)
	}
	return call.render(http.StatusOK, "classes", "Your classes", classLinks)
}

func (c *Console) classLinks(call *call) (links []classLink, err error) {
	classes, err := c.store.classes(call.ctx)
	if err != nil {
		return nil, err
	}
	for i := range classes {
		classroom := &classes[i]
		for _, who := range call.visitor {
			if who.helps(classroom) {
				links = append(links, classLink{Name: classroom.Name, Namespace: classroom.Namespace, Path: classPath(classroom), Role: who.roleIn(classroom), Students: len(classroom.Spec.Students)})
			}
			members, err := c.playgroundsOf(call.ctx, who, classroom)
			if err != nil {
				return nil, err
			}
			for _, member := range members {
				if !member.IsStaff {
					links = append(links, classLink{Name: classroom.Name, Namespace: classroom.Namespace, Path: labPath(classroom, member.ID), Owner: member.Email})
				}
			}
		}
	}
	slices.SortFunc(links, func(a, b classLink) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Path, b.Path)) })
	return slices.Compact(links), nil
}
