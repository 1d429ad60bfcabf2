package class

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestStoredHomeIDsKeepTheirFormat(t *testing.T) {
	const stored = "0123456789abcdef0123456789abcdef\nfedcba9876543210fedcba9876543210\n"
	secret := &corev1.Secret{Data: map[string][]byte{"home-ids": []byte(stored + "../../classes\n" + stored)}}
	ids := HomeIDsIn(nil, secret)
	assert.Equal(t, HomeIDs{"0123456789abcdef0123456789abcdef", "fedcba9876543210fedcba9876543210"}, ids)
	ids.CopyInto(secret.Data)
	assert.Equal(t, stored, string(secret.Data["home-ids"]))
}

func TestOnlyTheNewestHomeIDsAreKept(t *testing.T) {
	secret, claim := &corev1.Secret{Data: map[string][]byte{}}, &corev1.PersistentVolumeClaim{}
	id := func(n int) v1alpha1.HomeID { return v1alpha1.HomeID(fmt.Sprintf("%032d", n)) }
	for n := range 3 * maxHomeIDs {
		claim.Annotations = map[string]string{v1alpha1.AnnotationHomeID: string(id(n))}
		HomeIDsIn(claim, secret).CopyInto(secret.Data)
	}
	ids := HomeIDsIn(nil, secret)
	assert.Len(t, ids, maxHomeIDs)
	assert.Equal(t, HomeIDs{id(3*maxHomeIDs - 1), id(2 * maxHomeIDs)}, HomeIDs{ids[0], ids[maxHomeIDs-1]})
}
