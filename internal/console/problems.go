package console

import (
	"cmp"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Problems that only the console can see.
const (
	reasonNoAddress = "NoAddress"
	reasonNotServed = "NamespaceNotServed"
)

// problem is what is wrong for a student. Text is for their staff, who can pass Reason and Detail on to an administrator.
type problem struct {
	Text, Reason, Detail string
}

// enrolmentProblems are those that the classroom reports and the playground does not.
var enrolmentProblems = map[string]string{
	v1alpha1.ReasonNamespaceNotFound:   "The place set aside for this student does not exist. Ask your administrator to create it.",
	v1alpha1.ReasonNamespaceNotWatched: "The place set aside for this student is not set up for playgrounds. Tell your administrator.",
	v1alpha1.ReasonNamespaceRefuses:    "The place set aside for this student does not accept this class. Ask your administrator to allow it.",
	v1alpha1.ReasonMoveRequired:        "This student is due to move, and keeps working where they are until your administrator moves their files.",
	v1alpha1.ReasonNameInUse:           "Something else on the cluster has this playground's name. Ask your administrator to remove it.",
	v1alpha1.ReasonIDReused:            "A former student's files are in this student's place. Choose a home for them on their page.",
	v1alpha1.ReasonRelabelRequired:     "This student's files were restored from elsewhere, and are not linked to the class yet. Tell your administrator.",
	v1alpha1.ReasonEnrolmentFailed:     "The cluster refused to set this student up, and is being asked again. Tell your administrator if it lasts.",
}

var playgroundProblems = map[string]string{
	v1alpha1.ReasonImageRequired:     "No software has been chosen for the class. Ask your administrator to set its image.",
	v1alpha1.ReasonImagePullFailed:   "The class's software could not be downloaded. Ask your administrator to check its image.",
	v1alpha1.ReasonClaimNotFound:     "The disk with this student's files is missing. Tell your administrator.",
	v1alpha1.ReasonSecretNotFound:    "A password or key that the class needs is missing. Ask your administrator to add it.",
	v1alpha1.ReasonConfigMapNotFound: "A setting that the class needs is missing. Ask your administrator to add it.",
	v1alpha1.ReasonUnschedulable:     "The cluster has no room just now. Stop playgrounds that are not in use, or ask your administrator for more.",
	v1alpha1.ReasonQuotaExceeded:     "The class has used up its allowance. Stop playgrounds that are not in use, or ask your administrator for more.",
	v1alpha1.ReasonOutOfMemory:       "It ran out of memory and is restarting. Saved files are safe. Suggest a circuit with fewer qubits.",
	v1alpha1.ReasonCrashLooping:      "JupyterLab keeps stopping. Try a restart, and tell your administrator if that does not help.",
	v1alpha1.ReasonRouteRejected:     "Its web address was refused. Ask your administrator to check the class's domain.",
	v1alpha1.ReasonReleaseConflict:   "Something else on the cluster has this playground's name. Ask your administrator to remove it.",
	v1alpha1.ReasonReleaseFailed:     "The cluster refused the class's settings. Tell your administrator.",
	v1alpha1.ReasonDisabledByUser:    "The student turned their playground's password off, so anyone can use it. Have them undo that, or suspend them.",
	v1alpha1.ReasonContentNotSynced:  "The latest course material could not be fetched. A restart tries again.",
	reasonNoAddress:                  "It has no web address, so the student cannot open it. Ask your administrator to give the class a domain.",
	reasonNotServed:                  "The console cannot see this student's playground. Tell your administrator if it lasts.",
}

func explain(reason, detail string) *problem {
	text := cmp.Or(enrolmentProblems[reason], playgroundProblems[reason], "Something is wrong with this playground. Tell your administrator.")
	return &problem{Text: text, Reason: reason, Detail: detail}
}

// ForStudent is what the student is told, which holds no detail of the cluster.
func (p *problem) ForStudent() string {
	switch p.Reason {
	case v1alpha1.ReasonOutOfMemory:
		return "Your playground ran out of memory and is restarting. Your saved files are safe."
	case v1alpha1.ReasonUnschedulable, v1alpha1.ReasonQuotaExceeded:
		return "There is no room for your playground just now. It starts as soon as there is. Tell your teacher if this lasts."
	default:
		return "Your playground cannot be opened just now. It is nothing that you did. Tell your teacher, who can see why."
	}
}
