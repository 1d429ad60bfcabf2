package endofterm

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestTheRecordsFormatStays(t *testing.T) {
	golden, err := os.ReadFile("testdata/record-v1.json")
	require.NoError(t, err)
	read := func(text string) *record {
		return recordOn(&corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{v1alpha1.AnnotationArchived: text}}})
	}
	require.NotNil(t, read(string(golden)))
	assert.JSONEq(t, string(golden), read(string(golden)).encode())
	for _, unusable := range []string{"", "true", `{"version":1}`, strings.Replace(string(golden), `"version":1`, `"version":2`, 1)} {
		assert.Nil(t, read(unusable), unusable)
	}
}

func TestWhenAHomeMayHaveRun(t *testing.T) {
	then := stamp{"claim", "class", 7, "playground", 3}
	for name, test := range map[string]struct {
		now  stamp
		want bool
	}{
		"nothing has changed":                    {then, false},
		"the class was edited, and not the home": {stamp{"claim", "class", 20, "playground", 3}, false},
		"the roster was emptied":                 {stamp{"claim", "class", 8, "", 0}, false},
		"it was removed after another edit":      {stamp{"claim", "class", 9, "", 0}, true},
		"its playground was edited":              {stamp{"claim", "class", 7, "playground", 5}, true},
		"its playground was made again":          {stamp{"claim", "class", 7, "other", 3}, true},
		"the class was made again":               {stamp{"claim", "other", 1, "", 0}, true},
		"the claim came from a cluster backup":   {stamp{"other", "class", 7, "playground", 3}, true},
	} {
		assert.Equal(t, test.want, then.mayHaveRunBy(test.now), name)
	}
}
