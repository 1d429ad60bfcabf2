// Package kubectl words the commands that messages suggest.
package kubectl

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Args names an object in a command that a message suggests, so that it works from any namespace.
func Args(object metav1.Object) string { return object.GetName() + " -n " + object.GetNamespace() }
