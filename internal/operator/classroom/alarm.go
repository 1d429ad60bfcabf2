package classroom

import (
	"sync"
	"time"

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

// result also asks for a time that has passed during the reconciliation.
func (a *alarm) result() reconcile.Result {
	if a.at.IsZero() {
		return reconcile.Result{}
	}
	return reconcile.Result{RequeueAfter: max(time.Until(a.at), time.Millisecond)}
}
