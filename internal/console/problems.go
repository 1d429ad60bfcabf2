package console

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// Problems that only the console can see.
const (
	reasonNoAddress       = "NoAddress"
	reasonNotServed       = "NamespaceNotServed"
	reasonDomainNotServed = "DomainNotServed"
	reasonHostInUse       = "HostInUse"
	reasonNoAnswer        = "NoAnswer"
)

// problem is what is wrong for a student or a class. Text is for staff, who can pass Reason and Detail on to an administrator.
type problem struct {
	Text, Reason, Detail string
}

const nameIsTaken = "Something else on the cluster has this playground's name, and was left as it is. Tell your administrator."

const noOwnNamespaces = "The cluster is not set up to give each student of this class a place of their own. Tell your administrator."

var studentProblems = map[string]string{
	v1alpha1.ReasonNamespaceNotFound:   "The place set aside for this student does not exist. Ask your administrator to create it.",
	v1alpha1.ReasonNamespaceNotWatched: "The place set aside for this student is not set up for playgrounds. Tell your administrator.",
	v1alpha1.ReasonNamespaceRefuses:    "The place set aside for this student does not accept this class. Ask your administrator to allow it.",
	v1alpha1.ReasonMoveRequired:        "This student is due to move, and keeps working where they are until your administrator moves their files.",
	v1alpha1.ReasonMoving:              "This student's files are being moved. Their playground is stopped until that is done.",
	v1alpha1.ReasonMoveFailed:          "This student's files could not be moved yet, and their playground is stopped meanwhile. The files are safe. Tell your administrator.",
	v1alpha1.ReasonNameInUse:           nameIsTaken,
	v1alpha1.ReasonIDReused:            "A former student's files are in this student's place. Choose a home for them on their page.",
	v1alpha1.ReasonRelabelRequired:     "This student's files were restored from elsewhere, and are not linked to the class yet. Tell your administrator.",
	v1alpha1.ReasonEnrolmentFailed:     "The cluster refused to set this student up, and is being asked again. Tell your administrator if it lasts.",
	v1alpha1.ReasonNamespaceNotAllowed: noOwnNamespaces,
	v1alpha1.ReasonProfileNotFound:     "The profile that was chosen is no longer offered, so they have the standard one. Choose another.",

	v1alpha1.ReasonImageRequired:        "No software has been chosen for the class. Ask your administrator to set its image.",
	v1alpha1.ReasonImagePullFailed:      "The class's software could not be downloaded. Ask your administrator to check its image.",
	v1alpha1.ReasonClaimNotFound:        "The disk with this student's files, or one that the class shares, is missing. Tell your administrator.",
	v1alpha1.ReasonSecretNotFound:       "A password or key that the class needs is missing. Ask your administrator to add it.",
	v1alpha1.ReasonConfigMapNotFound:    "A setting that the class needs is missing. Ask your administrator to add it.",
	v1alpha1.ReasonUnschedulable:        "It is still waiting for room on the cluster. Stop playgrounds that are not in use, or ask your administrator for more.",
	v1alpha1.ReasonQuotaExceeded:        "The class has used up its allowance. Stop playgrounds that are not in use, or ask your administrator for more.",
	v1alpha1.ReasonStorageQuotaExceeded: "The class has used up its allowance of disks, and stopping playgrounds frees none. Ask your administrator to raise it.",
	v1alpha1.ReasonOutOfMemory:          "It ran out of memory and is restarting. Saved files are safe. Suggest a circuit with fewer qubits, or give them a larger profile.",
	v1alpha1.ReasonCrashLooping:         "JupyterLab keeps stopping. Try a restart, and tell your administrator if that does not help.",
	v1alpha1.ReasonRouteRejected:        "Its web address was refused. Ask your administrator to check the class's domain.",
	v1alpha1.ReasonReleaseConflict:      nameIsTaken,
	v1alpha1.ReasonReleaseFailed:        "The cluster refused the class's settings. A playground that is running goes on, but may not start again. Tell your administrator.",

	v1alpha1.ReasonClaimDeleted:      "The disk with this student's files was deleted, and they last only while this playground runs, so a stop is held back. Ask your administrator to copy them out now.",
	v1alpha1.ReasonTLSSecretNotFound: "The certificate for its web address is missing, so browsers may warn or refuse. Ask your administrator to add it.",
	v1alpha1.ReasonEvicted:           "The cluster shut it down, usually for want of memory or disk space. Saved files are safe. Tell your administrator if it happens again.",
	v1alpha1.ReasonDisabledByUser:    "The student turned their playground's password off, so anyone can use it. Have them undo that, or suspend them.",
	v1alpha1.ReasonContentNotSynced:  "The latest course material could not be fetched. A restart tries again.",
	v1alpha1.ReasonContentIncomplete: "Part of the course material is missing, because its repository uses submodules or Git LFS. Put the files themselves in the repository.",
	v1alpha1.ReasonTrustedCAInvalid:  "A certificate that the class needs is damaged, so campus sites may be refused. Tell your administrator.",

	reasonNoAddress:                "It has no web address, so the student cannot open it. Ask your administrator to give the class a domain.",
	reasonNotServed:                "The console cannot see this student's playground. Tell your administrator if it lasts.",
	reasonNoAnswer:                 "It is reported as running, but does not let the console in. Try a restart. If that does not help, ask your administrator to check the network policy, and whether a file in its .jupyter folder sets a token.",
	reasonDomainNotServed:          "Its web address does not lead to this console. Tell your administrator.",
	reasonHostInUse:                "Something else already has its web address, so it cannot be opened. Tell your administrator.",
	v1alpha1.ReasonConsoleNotFound: "The console is not set up to let this student in. Tell your administrator.",
}

var classProblems = map[string]string{
	v1alpha1.ReasonConsoleNotFound:     "The console is not set up for this class's web addresses, so students may not get in. Tell your administrator.",
	v1alpha1.ReasonNamespaceNotAllowed: noOwnNamespaces,
	v1alpha1.ReasonInvalidTimeZone:     "There is no such time zone as the class has, so no lesson starts any playground. Correct it under Timetable.",
	v1alpha1.ReasonCopyRefused:         "Something that students must not have is marked to be given to them, and was held back. Tell your administrator.",
	v1alpha1.ReasonInvalidPower:        "The last request to start or stop the class was not understood, and did nothing. Press Start all or Stop all.",
	v1alpha1.ReasonNameInUse:           "Something else on the cluster has a name that this class needs, so links may not work. Tell your administrator.",
	v1alpha1.ReasonRelabelRequired:     "This class was restored from elsewhere, and its links and files are not tied to it yet. Tell your administrator.",
	v1alpha1.ReasonEnrolmentFailed:     "The cluster refused to set this class up, and is being asked again. Tell your administrator if it lasts.",
}

func explain(reason, detail string) *problem {
	return &problem{Text: cmp.Or(studentProblems[reason], "Something is wrong with this playground. Tell your administrator."), Reason: reason, Detail: detail}
}

// studentProblem is nil if nothing is wrong.
func studentProblem(member class.Member, state class.State) *problem {
	switch reported := member.Problem(); {
	case reported != nil && reported.Reason == v1alpha1.ReasonQuotaExceeded && lacksStorageQuota(member.Playground):
		return explain(v1alpha1.ReasonStorageQuotaExceeded, reported.Message)
	case reported != nil:
		return explain(reported.Reason, reported.Message)
	case state == class.StateRunning && member.Playground.PublicURL() == "":
		return explain(reasonNoAddress, "Set spec.domain on the classroom.")
	case state == class.StateUnknown:
		return explain(reasonNotServed, "The console sees no playground in the namespace "+member.Classroom.Status.Namespaces[member.ID]+". Add that to its chart's namespaces.")
	default:
		return nil
	}
}

func lacksStorageQuota(playground *v1alpha1.QiskitPlayground) bool {
	if playground == nil {
		return false
	}
	degraded := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionDegraded)
	return degraded != nil && degraded.Reason == v1alpha1.ReasonStorageQuotaExceeded
}

// classProblem is what is wrong beyond single students, or nil.
func classProblem(classroom *v1alpha1.QiskitClassroom) *problem {
	ready := meta.FindStatusCondition(classroom.Status.Conditions, v1alpha1.ConditionReady)
	if ready == nil || ready.Status != metav1.ConditionFalse || ready.Reason == v1alpha1.ReasonStudentsInTrouble {
		return nil
	}
	return &problem{Text: cmp.Or(classProblems[ready.Reason], "Something is wrong with this class. Tell your administrator."), Reason: ready.Reason, Detail: ready.Message}
}

// ForStudent is what the student is told, which holds no detail of the cluster.
func (p *problem) ForStudent() string {
	switch p.Reason {
	case v1alpha1.ReasonOutOfMemory:
		return "Your playground ran out of memory and is restarting. Your saved files are safe."
	case v1alpha1.ReasonUnschedulable, v1alpha1.ReasonQuotaExceeded:
		return "Your playground is waiting for room, and starts as soon as there is some. Tell your teacher if this lasts."
	case v1alpha1.ReasonMoving:
		return "Your files are being moved. Your playground starts as soon as that is done."
	case reasonNoAnswer:
		return "Your playground is not answering. It may be restarting, or busy with a calculation. If this lasts, tell your teacher, who can restart it."
	case v1alpha1.ReasonStorageQuotaExceeded:
		return "The class has no disk left for your files, and waiting will not free one. Tell your teacher, who can ask for more."
	default:
		return "Your playground cannot be opened just now. It is nothing that you did. Tell your teacher, who can see why."
	}
}
