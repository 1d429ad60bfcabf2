package class

import "github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"

func staffMember(classroom *v1alpha1.QiskitClassroom, entry v1alpha1.StaffPlayground) Member {
	return Member{Student: v1alpha1.Student{ID: entry.ID, Email: entry.Email, Namespace: classroom.Namespace, Suspend: !HasStaff(classroom, entry.Email)}, Classroom: classroom, IsStaff: true}
}

// Everyone is the students, in the roster's order, and then the owners of staff playgrounds. None has a Playground.
func Everyone(classroom *v1alpha1.QiskitClassroom) []Member {
	members := make([]Member, 0, len(classroom.Spec.Students)+len(classroom.Spec.StaffPlaygrounds))
	for _, student := range classroom.Spec.Students {
		members = append(members, Member{Student: student, Classroom: classroom})
	}
	for _, entry := range classroom.Spec.StaffPlaygrounds {
		members = append(members, staffMember(classroom, entry))
	}
	return members
}

// StaffPlaygroundID is empty if that member of staff has not asked for a playground.
func StaffPlaygroundID(classroom *v1alpha1.QiskitClassroom, email string) string {
	for _, entry := range classroom.Spec.StaffPlaygrounds {
		if FoldEmail(entry.Email) == FoldEmail(email) {
			return entry.ID
		}
	}
	return ""
}

// AddStaffPlayground gives a member of staff a playground, unless they have one, and returns its id.
func AddStaffPlayground(classroom *v1alpha1.QiskitClassroom, email string) (string, error) {
	if id := StaffPlaygroundID(classroom, email); id != "" {
		return id, nil
	}
	if len(classroom.Spec.StaffPlaygrounds) >= v1alpha1.MaxStaffPlaygrounds {
		return "", &LimitError{"the class has as many staff playgrounds as it can; ask your administrator to remove those of former staff"}
	}
	entry := v1alpha1.StaffPlayground{ID: NewID(), Email: FoldEmail(email)}
	classroom.Spec.StaffPlaygrounds = append(classroom.Spec.StaffPlaygrounds, entry)
	return entry.ID, nil
}
