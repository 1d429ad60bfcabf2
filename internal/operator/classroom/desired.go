package classroom

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// identityEnv gives the pod its student's name and address by reference, so
// that they appear in no playground and changing them restarts nothing.
var identityEnv = []struct{ variable, key string }{
	{"QISKIT_STUDENT_NAME", v1alpha1.StudentNameKey},
	{"GIT_AUTHOR_NAME", v1alpha1.StudentNameKey},
	{"GIT_AUTHOR_EMAIL", v1alpha1.StudentEmailKey},
	{"GIT_COMMITTER_NAME", v1alpha1.StudentNameKey},
	{"GIT_COMMITTER_EMAIL", v1alpha1.StudentEmailKey},
}

// playgroundSpec is the template under the student's profile, made their own. It shares memory with the classroom.
func playgroundSpec(student class.Member, expose v1alpha1.Expose) v1alpha1.PlaygroundSpec {
	profile, _ := class.FindProfile(student.Classroom, student.Choice(time.Now()).Profile) // checkProfile reports one that is missing.
	ref, spec := student.Ref(), class.Overlay(student.Classroom, profile)
	spec.Storage = cmp.Or(spec.Storage, &v1alpha1.Storage{})
	spec.NetworkPolicy.Enabled = cmp.Or(spec.NetworkPolicy.Enabled, new(true))
	spec.Suspend, spec.Expose = student.IsSuspended(), expose
	spec.Env = slices.Clone(spec.Env)
	secret := corev1.LocalObjectReference{Name: ref.SecretName()}
	for _, identity := range identityEnv {
		if !slices.ContainsFunc(spec.Env, func(given v1alpha1.EnvVar) bool { return given.Name == identity.variable }) {
			source := &v1alpha1.EnvSource{SecretKeyRef: &corev1.SecretKeySelector{LocalObjectReference: secret, Key: identity.key}}
			spec.Env = append(spec.Env, v1alpha1.EnvVar{Name: identity.variable, ValueFrom: source})
		}
	}
	return spec
}
