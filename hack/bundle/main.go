// Command bundle turns the output of `hack/render.sh manifests`, on standard input, into an OLM bundle.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

const channel = "stable"

// object is a part of a manifest whose Go type would bring OLM's modules into ours.
type object = map[string]any

func main() {
	version := flag.String("version", "", "the bundle's version")
	output := flag.String("output", "bundle", "the bundle's directory")
	icon := flag.String("icon", "config/manifests/icon.svg", "the icon, in SVG")
	flag.Parse()
	if err := run(*version, *output, *icon); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func run(version, dir, iconPath string) error {
	if version == "" {
		return errors.New("-version is required")
	}
	icon, err := os.ReadFile(iconPath)
	if err != nil {
		return err
	}
	in, err := readInput(os.Stdin)
	if err != nil {
		return err
	}
	csvFile := "manifests/" + in.base.GetName() + ".clusterserviceversion.yaml"
	csv, err := completeCSV(in, version, createdAt(filepath.Join(dir, csvFile), version), icon)
	if err != nil {
		return err
	}
	files := map[string]any{csvFile: csv, "metadata/annotations.yaml": annotations(in.base.GetName())}
	for _, manifest := range in.shipped {
		manifest.SetNamespace("") // OLM chooses it.
		files["manifests/"+manifest.GetName()+"."+strings.ToLower(manifest.GetKind())+".yaml"] = manifest
	}
	return write(dir, files)
}

// createdAt keeps the date of a version that was generated before, so that generating again changes nothing.
func createdAt(csvPath, version string) string {
	var earlier unstructured.Unstructured
	if data, err := os.ReadFile(csvPath); err == nil && yaml.Unmarshal(data, &earlier) == nil && strings.HasSuffix(earlier.GetName(), ".v"+version) {
		return earlier.GetAnnotations()["createdAt"]
	}
	return time.Now().UTC().Format(time.RFC3339)
}

func annotations(packageName string) object {
	const prefix = "operators.operatorframework.io.bundle."
	return object{"annotations": object{
		prefix + "mediatype.v1":       "registry+v1",
		prefix + "manifests.v1":       "manifests/",
		prefix + "metadata.v1":        "metadata/",
		prefix + "package.v1":         packageName,
		prefix + "channels.v1":        channel,
		prefix + "channel.default.v1": channel,
	}}
}

func write(dir string, files map[string]any) error {
	if err := os.RemoveAll(filepath.Join(dir, "manifests")); err != nil {
		return err
	}
	for name, content := range files {
		data, err := yaml.Marshal(content)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, append([]byte("# Generated from config/ by `make bundle`. DO NOT EDIT.\n"), data...), 0o644); err != nil {
			return err
		}
	}
	return nil
}
