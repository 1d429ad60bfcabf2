package classroom

import (
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// alarm is the earliest time at which a class needs another reconciliation that no event will bring.
type alarm struct {
	mutex sync.Mutex
	at    time.Time
}

func (a *alarm) set(at time.Time) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.at.IsZero() || at.Before(a.at) {
		a.at = at
	}
}

// setIfToCome passes over a time that is nil, or past.
func (a *alarm) setIfToCome(at *metav1.Time) {
	if at != nil && time.Now().Before(at.Time) {
		a.set(at.Time)
	}
}

// result also asks for a time that has passed during the reconciliation.
func (a *alarm) result() reconcile.Result {
	if a.at.IsZero() {
		return reconcile.Result{}
	}
	return reconcile.Result{RequeueAfter: max(time.Until(a.at), time.Millisecond)}
}
