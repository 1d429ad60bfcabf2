package console

import (
	"cmp"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

const storeRefuses = "The place where backups are kept does not let the class in."

// backupCauses say why a backup, a restore or a look at one has failed. They suit students as well as staff.
var backupCauses = map[string]string{
	v1alpha1.ReasonBackupOverdue:    "The next backup is overdue.",
	v1alpha1.ReasonIncomplete:       "Some files could not be read, and are missing from the backup.",
	v1alpha1.ReasonNotThinned:       "The backup was made, but older ones could not be cleared away.",
	v1alpha1.ReasonStoreNotFound:    "The class has no place to keep backups.",
	v1alpha1.ReasonSecretNotFound:   "The key to the place where backups are kept is missing.",
	v1alpha1.ReasonStoreInvalid:     "The place where backups are kept is not set up correctly.",
	v1alpha1.ReasonStoreUnreachable: "The place where backups are kept does not answer.",
	v1alpha1.ReasonStoreFull:        "The place where backups are kept is full.",
	v1alpha1.ReasonStoreLocked:      "The backups are in use by something else.",
	v1alpha1.ReasonWrongKey:         storeRefuses,
	v1alpha1.ReasonWrongPassword:    storeRefuses,
	v1alpha1.ReasonNotOwnHome:       "That backup is not one of this playground's.",
	v1alpha1.ReasonSnapshotNotFound: "That backup is no longer kept.",
	v1alpha1.ReasonPathNotFound:     "That file or folder is not in the backup.",
	v1alpha1.ReasonHomeFull:         "The playground's disk has no room for these files. Make room in JupyterLab, choose fewer files, or download them instead.",
	v1alpha1.ReasonClaimNotFound:    "The playground's disk is missing.",
	v1alpha1.ReasonClaimDeleted:     "The playground's disk was deleted.",
	v1alpha1.ReasonImageRequired:    "The program that copies files is not installed.",
	v1alpha1.ReasonImagePullFailed:  "The program that copies files could not be downloaded.",
	v1alpha1.ReasonUnschedulable:    "The cluster had no room to make the copy.",
	v1alpha1.ReasonQuotaExceeded:    "The class's allowance had no room to make the copy.",
	v1alpha1.ReasonOutOfMemory:      "There are too many files to handle at once. Choose a smaller folder, or tell your administrator.",
	v1alpha1.ReasonExpired:          "The request waited too long for its turn.",
	v1alpha1.ReasonInterrupted:      "The copy was interrupted too often.",
}

func explainBackup(reason, detail string) *problem {
	return &problem{Text: cmp.Or(backupCauses[reason], "The files could not be copied."), Reason: reason, Detail: detail}
}

// BackupProblem is nil unless a scheduled backup has failed or is overdue.
func (s studentState) BackupProblem() *problem {
	if failure := class.BackupFailure(s.Playground); failure != nil {
		return explainBackup(failure.Reason, failure.Message)
	}
	return nil
}

// HasSchedule is true if the class backs homes up by itself.
func (s studentState) HasSchedule() bool { return s.Classroom.Spec.Template.Backup != nil }
