package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	urn = "urn:alm:descriptor:"
	ui  = urn + "com.tectonic.ui:"
)

// The widgets of OpenShift's console. A field's name comes before its type, and a field with neither gets the default.
var (
	widgetByName = map[string]string{
		"imagePullPolicy":  ui + "imagePullPolicy",
		"resources":        ui + "resourceRequirements",
		"env":              ui + "advanced",
		"imagePullSecrets": ui + "advanced",
		"nodeSelector":     ui + "advanced",
		"tolerations":      ui + "advanced",
		"affinity":         ui + "advanced",
		"podLabels":        ui + "advanced",
		"podAnnotations":   ui + "advanced",
		"configMapName":    urn + "io.kubernetes:ConfigMap",
		"pvc":              urn + "io.kubernetes:PersistentVolumeClaim",
		"claim":            urn + "io.kubernetes:PersistentVolumeClaim",
		"claimName":        urn + "io.kubernetes:PersistentVolumeClaim",
		"storageClassName": urn + "io.kubernetes:StorageClass",
		"existingSecret":   urn + "io.kubernetes:Secret",
		"secretName":       urn + "io.kubernetes:Secret",
		"tlsSecret":        urn + "io.kubernetes:Secret",
		"tokenSecret":      urn + "io.kubernetes:Secret",
		"conditions":       urn + "io.kubernetes.conditions",
		"phase":            urn + "io.kubernetes.phase",
		"url":              urn + "org.w3:link",
	}
	specWidgetByType = map[string]string{"boolean": ui + "booleanSwitch", "integer": ui + "number"}
)

// spellings are the words that are not simply lower case in a display name.
var spellings = map[string]string{"pvc": "PVC", "url": "URL", "tls": "TLS", "ibm": "IBM", "ca": "CA", "id": "ID", "loadbalancer": "load balancer"}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

type descriptor struct {
	Path        string   `json:"path"`
	DisplayName string   `json:"displayName"`
	Description string   `json:"description"`
	Widgets     []string `json:"x-descriptors,omitempty"`
}

func ownedCRDs(in *input) (owned []object, err error) {
	for _, crd := range in.crds {
		kind := crd.Spec.Names.Kind
		if !slices.ContainsFunc(in.examples, func(example *unstructured.Unstructured) bool { return example.GetKind() == kind }) {
			return nil, fmt.Errorf("%s has no example; list one in config/samples/kustomization.yaml", kind)
		}
		for _, version := range crd.Spec.Versions {
			schema := version.Schema.OpenAPIV3Schema
			owned = append(owned, object{
				"name":              crd.Name,
				"kind":              kind,
				"version":           version.Name,
				"displayName":       wordStart.ReplaceAllString(kind, "$1 $2"),
				"description":       oneLine(schema.Description),
				"specDescriptors":   describe("", schema.Properties["spec"], specWidgetByType),
				"statusDescriptors": describe("", schema.Properties["status"], nil),
			})
		}
	}
	return owned, nil
}

// describe describes each field of an object, and the fields within those that have no widget of their own.
func describe(prefix string, schema apiextensionsv1.JSONSchemaProps, widgetByType map[string]string) (descriptors []descriptor) {
	for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
		field := schema.Properties[name]
		entry := descriptor{Path: prefix + name, DisplayName: displayName(name), Description: oneLine(field.Description)}
		var within []descriptor
		if widget, found := widgetByName[name]; found {
			entry.Widgets = []string{widget}
		} else if widget, found := widgetByType[field.Type]; found {
			entry.Widgets = []string{widget}
		} else {
			within = describe(entry.Path+".", field, widgetByType)
		}
		descriptors = append(append(descriptors, entry), within...)
	}
	return descriptors
}

// displayName turns tlsSecret into "TLS secret".
func displayName(field string) string {
	words := strings.Fields(strings.ToLower(wordStart.ReplaceAllString(field, "$1 $2")))
	for i, word := range words {
		if spelling, found := spellings[word]; found {
			words[i] = spelling
		}
	}
	name := strings.Join(words, " ")
	return strings.ToUpper(name[:1]) + name[1:]
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
