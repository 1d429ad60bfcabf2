package transfer

import (
	"context"
	"fmt"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func (j *Job) list(ctx context.Context, action v1alpha1.ListAction) (report task.Report, err error) {
	own, err := j.bucket.HomesOf(ctx, j.Owner)
	if err != nil {
		return report, err
	}
	earlier := slices.DeleteFunc(slices.Clone(own), func(home v1alpha1.HomeID) bool { return home == j.Home })
	var homes []v1alpha1.HomeID
	switch named := j.NamedHome(); {
	case action.Earlier && j.Confined:
		// One of them may have been another person's, who had the same id in the roster.
		return report, failure.New(v1alpha1.ReasonNotOwnHome, "Earlier homes are not listed from a student's own namespace. The console shows them, and the student's Secret has their ids, under %s.", v1alpha1.HomeIDsKey)
	case action.Earlier:
		homes = earlier
	case j.Confined && !slices.Contains(own, named):
		if action.Home != "" {
			return report, notOwnHome(named)
		}
	case named != "":
		homes = append(homes, named)
	}
	var found []v1alpha1.Snapshot
	for _, home := range homes {
		snapshots, err := j.repository(home).Snapshots(ctx)
		if err != nil {
			return report, err
		}
		for _, snapshot := range snapshots {
			found = append(found, snapshot.Of(home))
		}
	}
	slices.SortStableFunc(found, func(a, b v1alpha1.Snapshot) int { return b.Time.Compare(a.Time.Time) })
	report.Reason, report.Message = v1alpha1.ReasonCompleted, fmt.Sprintf("Snapshots found: %d.", len(found))
	report.Result.Snapshots = found[:min(len(found), v1alpha1.MaxListedSnapshots)]
	if !j.Confined {
		report.Result.EarlierHomes = int32(len(earlier))
	}
	return report, nil
}

func notOwnHome(home v1alpha1.HomeID) error {
	return failure.New(v1alpha1.ReasonNotOwnHome, "The store does not have the home %s as this student's, so it was not opened.", home)
}
