package capabilities

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"
)

const routes = "route.openshift.io/v1"

// answers are how a cluster responds to the list of groups, and to the Route API itself.
type answers struct {
	listStatus  int
	listsRoutes bool
	routeStatus int
}

func TestAnAPIIsDroppedOnlyWhenTheClusterSaysThatItIsGone(t *testing.T) {
	for title, test := range map[string]struct {
		then answers
		kept bool
	}{
		"discovery fails":            {answers{http.StatusInternalServerError, false, http.StatusNotFound}, true},
		"listed but down":            {answers{http.StatusOK, true, http.StatusServiceUnavailable}, true},
		"left out of a partial list": {answers{http.StatusOK, false, http.StatusServiceUnavailable}, true},
		"removed":                    {answers{http.StatusOK, false, http.StatusNotFound}, false},
	} {
		t.Run(title, func(t *testing.T) {
			var cluster atomic.Pointer[answers]
			cluster.Store(&answers{http.StatusOK, true, http.StatusOK})
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				switch now := cluster.Load(); {
				case r.URL.Path == "/apis" && now.listsRoutes:
					fmt.Fprintf(w, `{"groups": [{"versions": [{"groupVersion": %q}]}]}`, routes)
					return
				case r.URL.Path == "/apis":
					w.WriteHeader(now.listStatus)
				case r.URL.Path == "/apis/"+routes:
					w.WriteHeader(now.routeStatus)
				}
				fmt.Fprint(w, `{}`)
			}))
			defer server.Close()
			changed := false
			tracker := NewTracker(discovery.NewDiscoveryClientForConfigOrDie(&rest.Config{Host: server.URL}).RESTClient(), 0, func() { changed = true })
			before, err := tracker.Get(t.Context())
			require.NoError(t, err)
			require.True(t, before.APIVersions.Has(routes))

			cluster.Store(&test.then)
			after, err := tracker.Get(t.Context())
			require.NoError(t, err)
			assert.Equal(t, test.kept, after.APIVersions.Has(routes))
			assert.Equal(t, !test.kept, changed)
		})
	}
}
