package class

import (
	"context"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A sign-out is an annotation on a student's playground or, for staff, on the classroom, where every replica of the
// console sees it. Its key names the sign-in, so that writers never conflict, and its value says when that would have expired.
const (
	signOutPrefix = "v1.signed-out.qiskit.ibm.com/"
	// signOutOfAll ends every sign-in that expires by the time in its value.
	signOutOfAll = signOutPrefix + "all"
	// maxSignOuts keeps anyone from filling an object's annotations by signing in and out.
	maxSignOuts = 200
)

// IsSignedOut reports whether the sign-in with this id and expiry has been ended on an object.
func IsSignedOut(object metav1.Object, id string, expires time.Time) bool {
	annotations := object.GetAnnotations()
	_, named := annotations[signOutPrefix+id]
	through, err := time.Parse(time.RFC3339, annotations[signOutOfAll])
	return named || err == nil && !expires.After(through)
}

// SignOut ends a sign-in on a playground or a classroom, and puts the result into written. No sign-in so far expires after latest.
func SignOut(ctx context.Context, c client.Writer, object, written client.Object, id string, expires, latest time.Time) error {
	return annotate(ctx, c, object, written, signOutChanges(object.GetAnnotations(), id, expires, latest, time.Now()))
}

// signOutChanges also drops the records of sign-ins that have expired anyway.
func signOutChanges(annotations map[string]string, id string, expires, latest, now time.Time) map[string]any {
	changes, current := map[string]any{}, []string{}
	for key, value := range annotations {
		if !strings.HasPrefix(key, signOutPrefix) {
			continue
		}
		if expired, _ := time.Parse(time.RFC3339, value); expired.Before(now) {
			changes[key] = nil
		} else {
			current = append(current, key)
		}
	}
	if len(current) < maxSignOuts {
		changes[signOutPrefix+id] = expires.UTC().Format(time.RFC3339)
		return changes
	}
	for _, key := range current {
		changes[key] = nil
	}
	changes[signOutOfAll] = latest.UTC().Format(time.RFC3339)
	return changes
}
