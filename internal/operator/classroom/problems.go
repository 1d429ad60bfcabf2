package classroom

import (
	"errors"
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// problem is an error that has a reason of its own in status.
type problem struct {
	reason, message string
}

func (p *problem) Error() string { return p.message }

func problemf(reason, format string, args ...any) *problem {
	return &problem{reason: reason, message: fmt.Sprintf(format, args...)}
}

func asProblem(err error) *problem {
	if known, ok := errors.AsType[*problem](err); ok {
		return known
	}
	return problemf(v1alpha1.ReasonEnrolmentFailed, "The cluster refuses, and will be asked again: %v.", err)
}

// notOwn explains an object that has a name which ref needs. It may be someone's home, or say whose one is, so the advice is never to delete it.
func notOwn(kind string, object client.Object, ref v1alpha1.StudentRef) *problem {
	other, key := v1alpha1.StudentOf(object), client.ObjectKeyFromObject(object)
	switch {
	case other.ID == ref.ID && other.Classroom.Name == ref.Classroom.Name && other.Classroom.Namespace != "":
		return problemf(v1alpha1.ReasonRelabelRequired, "The %s %s is labelled for a class of this name in the namespace %q. If this class was restored from there, run `kubectl label pvc,secret,qp -n %s -l %s=%s,%s=%[3]s %[7]s=%s --overwrite`.",
			kind, key, other.Classroom.Namespace, key.Namespace, v1alpha1.LabelClassroom, ref.Classroom.Name, v1alpha1.LabelClassroomNamespace, ref.Classroom.Namespace)
	case ref.ID == "":
		return problemf(v1alpha1.ReasonNameInUse, "The %s %s is not this classroom's and was left alone, but the class needs its name. Rename it, or the class.", kind, key)
	default:
		return problemf(v1alpha1.ReasonNameInUse, "The %s %s is not this student's and was left alone. Give the student another id.", kind, key)
	}
}

func idReused(member class.Member) *problem {
	classroom, id := member.Classroom, member.ID
	if member.IsStaff {
		return problemf(v1alpha1.ReasonIDReused, "Someone else left files under this id, so no playground was made. Give the entry in spec.staffPlaygrounds another id.")
	}
	return problemf(v1alpha1.ReasonIDReused, "A former student with another address left files under this id, so no playground was made. "+
		"Choose in the console, or with `kubectl qiskit class home %s %s -n %s`, between a new home (--new) and those files (--use %[2]s, which sets inheritHome).", classroom.Name, id, classroom.Namespace)
}

func checkPower(classroom *v1alpha1.QiskitClassroom) error {
	if power := class.PowerOf(classroom); power != "" && power != class.PowerStart && power != class.PowerStop {
		return problemf(v1alpha1.ReasonInvalidPower, "The annotation %s begins with %.20q, so it does nothing. Begin it with %s or %s.", v1alpha1.AnnotationPower, power, class.PowerStart, class.PowerStop)
	}
	return nil
}

func checkTimeZone(classroom *v1alpha1.QiskitClassroom) error {
	if _, err := class.LoadZone(classroom.Spec.TimeZone); err != nil && len(classroom.Spec.Timetable) > 0 {
		return problemf(v1alpha1.ReasonInvalidTimeZone, "No lesson starts any playground. %v", err)
	}
	return nil
}

// checkProfile is nil unless the profile that a member is to have is not one of the class's.
func checkProfile(member class.Member) *problem {
	name := member.Choice(time.Now()).Profile
	if _, found := class.FindProfile(member.Classroom, name); !found {
		return problemf(v1alpha1.ReasonProfileNotFound, "spec.profiles has no profile %q, so the playground has the bare template. Add that profile, or choose another.", name)
	}
	return nil
}
