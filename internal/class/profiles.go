package class

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// InForce is the choice until it lapses, and then zero.
func InForce(choice v1alpha1.ProfileChoice, now time.Time) v1alpha1.ProfileChoice {
	if choice.Profile == "" || choice.ProfileUntil != nil && !now.Before(choice.ProfileUntil.Time) {
		return v1alpha1.ProfileChoice{}
	}
	return choice
}

// Choice is the member's own while that is in force, and otherwise the class's. It is zero for the bare template.
func (m Member) Choice(now time.Time) v1alpha1.ProfileChoice {
	return cmp.Or(InForce(m.ProfileChoice, now), InForce(m.Classroom.Spec.ProfileChoice, now))
}

// FindProfile gives the zero profile, which changes nothing, for an empty name and for one that the class lacks.
func FindProfile(classroom *v1alpha1.QiskitClassroom, name string) (profile v1alpha1.Profile, found bool) {
	for _, profile := range classroom.Spec.Profiles {
		if profile.Name == name {
			return profile, true
		}
	}
	return v1alpha1.Profile{}, name == ""
}

// Overlay is the class's template under a profile. It shares memory with both.
func Overlay(classroom *v1alpha1.QiskitClassroom, profile v1alpha1.Profile) v1alpha1.PlaygroundSpec {
	spec := classroom.Spec.Template
	if profile.Name == "" {
		return spec
	}
	spec.Image, spec.Workers = cmp.Or(profile.Image, spec.Image), cmp.Or(profile.Workers, spec.Workers)
	spec.NodeSelector = labels.Merge(spec.NodeSelector, profile.NodeSelector)
	spec.Tolerations = slices.Concat(spec.Tolerations, profile.Tolerations)
	spec.Resources = v1alpha1.Resources{
		Requests: overlayAmounts(spec.Resources.Requests, profile.Resources.Requests, profile.Resources.Limits),
		Limits:   overlayAmounts(spec.Resources.Limits, profile.Resources.Limits, profile.Resources.Requests),
	}
	return spec
}

// overlayAmounts also drops what the profile names on the other side, so that the template's limit never falls below the profile's request.
func overlayAmounts(template, profile, otherSide map[corev1.ResourceName]v1alpha1.Amount) map[corev1.ResourceName]v1alpha1.Amount {
	amounts := map[corev1.ResourceName]v1alpha1.Amount{}
	for name, amount := range template {
		if _, isNamed := otherSide[name]; !isNamed {
			amounts[name] = amount
		}
	}
	maps.Copy(amounts, profile)
	return amounts
}

// ChooseProfile sets the choice of the student with this id, or of the class if that is empty. An empty name takes the choice back.
// Its end is typed as for ParseEnd.
func ChooseProfile(classroom *v1alpha1.QiskitClassroom, id, name, until string, now time.Time) error {
	if _, found := FindProfile(classroom, name); !found {
		var names []string
		for _, profile := range classroom.Spec.Profiles {
			names = append(names, profile.Name)
		}
		return Refuse("The class has no profile %.50q. Its administrator has given it %s.", name, cmp.Or(strings.Join(names, ", "), "none"))
	}
	var choice v1alpha1.ProfileChoice
	if name != "" {
		end, err := ParseEnd(until, classroom, now)
		if err != nil {
			return err
		}
		choice = v1alpha1.ProfileChoice{Profile: name, ProfileUntil: end}
	}
	if id == "" {
		classroom.Spec.ProfileChoice = choice
		return nil
	}
	return change(classroom, id, func(student *v1alpha1.Student) error {
		student.ProfileChoice = choice
		return nil
	})
}

// DescribeChoice gives a text such as "large until Fri 5 Mar 2027, 23:59 CET". It is empty for no choice.
func DescribeChoice(choice v1alpha1.ProfileChoice, zone *time.Location) string {
	if choice.ProfileUntil == nil {
		return choice.Profile
	}
	return choice.Profile + " until " + FormatTime(choice.ProfileUntil.Time, zone)
}

// RestartWithEdit has a class's running playgrounds restart as the edit that calls it reaches them, and so with its profile.
func RestartWithEdit(classroom *v1alpha1.QiskitClassroom) {
	metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, v1alpha1.AnnotationRestart, v1alpha1.NewRestartMark())
}
