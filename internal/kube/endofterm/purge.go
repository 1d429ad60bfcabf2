package endofterm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

// ErrNothingPurged is part of the error of a purge that ended before it changed anything.
var ErrNothingPurged = errors.New("nothing was purged")

// Purge follows an Archive that has succeeded. It empties the roster, and deletes the claims, the students' Secrets,
// the assignments and the records of visits, one-time links and coursework. It leaves the Secrets of homes that are Lost, and returns how many claims it freed.
func (a *Archiver) Purge(ctx context.Context) (freed int, _ error) {
	if err := a.checkPurge(ctx); err != nil {
		return 0, fmt.Errorf("%w: %w", ErrNothingPurged, err)
	}
	// The roster goes first, since the operator would give anyone who is on it a new claim.
	emptied, err := class.EmptyRoster(ctx, a, a.Classroom)
	if errors.Is(err, class.ErrChanged) {
		return 0, fmt.Errorf("%w: %w", ErrNothingPurged, err)
	} else if err != nil {
		return 0, fmt.Errorf("emptying the roster: %w", err)
	}
	a.Classroom = emptied
	a.Say("Emptied the roster. Waiting for the playgrounds to go.")
	found, err := a.awaitDismissal(ctx)
	if err != nil {
		return 0, err
	}
	a.Say("Deleting the claims and the personal data.")
	var failures Failures
	for _, h := range found.homes {
		if err := a.free(ctx, h); ctx.Err() != nil {
			return freed, context.Cause(ctx)
		} else if err != nil {
			failures = append(failures, h.failure(err))
		} else if h.claim != nil {
			freed++
		}
	}
	if err := errors.Join(a.deletePersonalRecords(ctx), a.deleteCoursework(ctx), failures.orNil()); err != nil {
		return freed, err
	}
	return freed, a.awaitClaimsGone(ctx)
}

// checkPurge looks at the cluster anew, since the archiving may have taken hours.
func (a *Archiver) checkPurge(ctx context.Context) error {
	if err := a.refresh(ctx); err != nil {
		return err
	}
	found, err := a.survey(ctx)
	if err != nil {
		return err
	}
	var failures Failures
	users, writers := map[string]*lifecycle.ClaimUsers{}, map[string]map[string]string{}
	for _, h := range found.homes {
		if h.claim == nil {
			continue
		}
		if users[h.namespace] == nil {
			if users[h.namespace], err = lifecycle.FindClaimUsers(ctx, a, h.namespace); err != nil {
				return err
			}
			if writers[h.namespace], err = a.writers(ctx, h.namespace); err != nil {
				return err
			}
		}
		if reason := users[h.namespace].ReasonToSpare(h.ref.PlaygroundName(), h.claim); reason != "" {
			failures = append(failures, h.failure(errors.New(strings.TrimSuffix(reason, "."))))
		} else if pod := writers[h.namespace][h.claim.Name]; pod != "" {
			failures = append(failures, h.failure(fmt.Errorf("the pod %q can write to its claim", pod)))
		} else if err := a.checkArchived(h); err != nil {
			failures = append(failures, h.failure(err))
		}
	}
	return failures.orNil()
}

// checkArchived fails unless all the files on the home's claim are in a snapshot that the bucket's manifest names.
func (a *Archiver) checkArchived(h *home) error {
	if !h.hasFiles() {
		return nil
	}
	r := recordOn(h.claim)
	switch {
	case r == nil || r.Snapshot == nil || r.mayHaveRunBy(stampOf(a.Classroom, h)):
		return errWritten
	case a.storedEntry(h.entry(*r)) == nil:
		return fmt.Errorf("its snapshot %s is not in the manifest", r.Snapshot.ID)
	default:
		return nil
	}
}

// awaitDismissal waits until the operator has ended every playground, and returns what is left.
func (a *Archiver) awaitDismissal(ctx context.Context) (left survey, _ error) {
	if err := a.awaitOperator(ctx); err != nil {
		return left, err
	}
	return a.awaitNone(ctx, func(h *home) string {
		if h.playground == nil {
			return ""
		}
		return fmt.Sprintf("the playground %q is still there; check that the operator runs, and serves the namespace %q", h.playground.Name, h.namespace)
	})
}

func (a *Archiver) awaitClaimsGone(ctx context.Context) error {
	_, err := a.awaitNone(ctx, func(h *home) string {
		if h.claim == nil {
			return ""
		}
		return fmt.Sprintf("the claim %q goes once no pod uses it; `kubectl describe pvc %s` names those that do", h.claim.Name, kubectl.Args(h.claim))
	})
	return err
}

// awaitNone waits until no home has an obstacle, while the class stays as it is.
func (a *Archiver) awaitNone(ctx context.Context, obstacle func(*home) string) (found survey, _ error) {
	first := -1
	err := kube.Poll(ctx, a.Timeout, func() (_ bool, err error) {
		if found, err = a.survey(ctx); err != nil {
			return false, err
		}
		first = slices.IndexFunc(found.homes, func(h *home) bool { return obstacle(h) != "" })
		return first < 0, a.refresh(ctx)
	})
	if errors.Is(err, kube.ErrTimeout) {
		err = fmt.Errorf("%w: %s", err, obstacle(found.homes[first]))
	}
	return found, err
}

// free deletes a claim only in the very state in which it was checked, and the Secret that says whose it is only after that.
func (a *Archiver) free(ctx context.Context, h *home) error {
	if err := a.refresh(ctx); err != nil {
		return err
	}
	if h.claim != nil {
		err := a.withClaim(ctx, h, func() error {
			if err := a.checkArchived(h); err != nil {
				return err
			}
			return a.Delete(ctx, h.claim, client.Preconditions{UID: &h.claim.UID, ResourceVersion: &h.claim.ResourceVersion})
		})
		if client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if h.secret == nil || a.lost(h) != nil {
		return nil
	}
	return client.IgnoreNotFound(a.Delete(ctx, h.secret, client.Preconditions{UID: &h.secret.UID}))
}

func (a *Archiver) deletePersonalRecords(ctx context.Context) error {
	records, err := class.PersonalRecords(ctx, a, a.Classroom)
	for i := 0; i < len(records) && err == nil; i++ {
		err = client.IgnoreNotFound(a.Delete(ctx, &records[i]))
	}
	if err != nil {
		return fmt.Errorf("deleting the records of visits and one-time links: %w", err)
	}
	return nil
}

func (a *Archiver) deleteCoursework(ctx context.Context) error {
	if err := coursework.Purge(ctx, a, a.Classroom); err != nil {
		return fmt.Errorf("deleting the assignments and their records: %w", err)
	}
	return nil
}
